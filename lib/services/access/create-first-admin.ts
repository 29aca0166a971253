import { z } from "zod";
import { emailSchema, newPasswordSchema, type PersonView } from "@/lib/domain/views/access";
import { defineOperation } from "../operation";
import { codeSchema, redeemInvite } from "./invites";

export const createFirstAdmin = defineOperation({
  permission: "anyone",
  input: z.strictObject({ code: codeSchema, email: emailSchema, password: newPasswordSchema }),
  run: ({ code, email, password }): Promise<PersonView> => redeemInvite(code, password, email),
});
