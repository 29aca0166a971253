import { z } from "zod";
import { db } from "@/lib/db/client";
import type { TokenView } from "@/lib/domain/views/access";
import { defineOperation } from "../operation";
import { toTokenView } from "./token-row";

export const listTokens = defineOperation({
  permission: "access.manage",
  peopleOnly: true,
  input: z.object({}),
  async run(): Promise<TokenView[]> {
    return (await db().token.findMany({ orderBy: { id: "desc" } })).map(toTokenView);
  },
});
