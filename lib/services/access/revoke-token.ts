import { z } from "zod";
import { db } from "@/lib/db/client";
import type { TokenView } from "@/lib/domain/views/access";
import { idSchema } from "@/lib/domain/views/common";
import { defineOperation } from "../operation";
import { found } from "../refusals";
import { toTokenView } from "./token-row";

export const revokeToken = defineOperation({
  permission: "access.manage",
  peopleOnly: true,
  input: z.object({ id: idSchema }),
  async run({ id }): Promise<TokenView> {
    await db().token.updateMany({ where: { id, revokedAt: null }, data: { revokedAt: new Date() } });
    return toTokenView(found(await db().token.findUnique({ where: { id } }), "token"));
  },
});
