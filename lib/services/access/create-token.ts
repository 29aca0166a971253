import { addDays } from "date-fns/addDays";
import { z } from "zod";
import { db } from "@/lib/db/client";
import { requiredText } from "@/lib/domain/fields";
import { roleSchema } from "@/lib/domain/permissions";
import { DEFAULT_TOKEN_DAYS, type NewToken } from "@/lib/domain/views/access";
import { sha256 } from "../hash";
import { defineOperation } from "../operation";
import { randomCode } from "./random-code";
import { toTokenView } from "./token-row";

export const createToken = defineOperation({
  permission: "access.manage",
  peopleOnly: true,
  input: z.strictObject({
    name: requiredText(100),
    role: roleSchema,
    /** Null for a token that never expires. */
    expiresInDays: z.int().min(1).max(3650).nullable().default(DEFAULT_TOKEN_DAYS),
  }),
  async run({ name, role, expiresInDays }): Promise<NewToken> {
    // The prefix lets secret scanners spot a token that has leaked.
    const token = `walkon_${randomCode()}`;
    const expiresAt = expiresInDays === null ? null : addDays(new Date(), expiresInDays);
    const row = await db().token.create({ data: { name, role, hash: sha256(token), expiresAt } });
    return { ...toTokenView(row), token };
  },
});
