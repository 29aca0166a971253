import { z } from "zod";
import { db } from "@/lib/db/client";
import { requiredText } from "@/lib/domain/fields";
import { roleSchema } from "@/lib/domain/permissions";
import type { NewToken } from "@/lib/domain/views/access";
import { sha256 } from "../hash";
import { defineOperation } from "../operation";
import { randomCode } from "./random-code";
import { toTokenView } from "./token-row";

export const createToken = defineOperation({
  permission: "access.manage",
  peopleOnly: true,
  input: z.strictObject({ name: requiredText(100), role: roleSchema }),
  async run({ name, role }): Promise<NewToken> {
    // The prefix lets secret scanners spot a token that has leaked.
    const token = `walkon_${randomCode()}`;
    return { ...toTokenView(await db().token.create({ data: { name, role, hash: sha256(token) } })), token };
  },
});
