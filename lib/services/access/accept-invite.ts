import { z } from "zod";
import { newPasswordSchema, type PersonView } from "@/lib/domain/views/access";
import { defineOperation } from "../operation";
import { codeSchema, redeemInvite } from "./invites";

export const acceptInvite = defineOperation({
  permission: "anyone",
  input: z.strictObject({ code: codeSchema, password: newPasswordSchema }),
  run: ({ code, password }): Promise<PersonView> => redeemInvite(code, password),
});
