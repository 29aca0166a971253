import { z } from "zod";
import { WalkonError } from "@/lib/domain/errors";
import { emailSchema, passwordSchema } from "@/lib/domain/views/access";
import { defineOperation } from "../operation";
import { tryPassword } from "./passwords";
import { refuseDisabled } from "./people";
import { type Session, sessionOf } from "./sessions";

export const verifyPassword = defineOperation({
  permission: "anyone",
  input: z.object({
    email: emailSchema,
    password: passwordSchema,
    /** The email that this browser last signed in with, from a cookie that the caller has checked. */
    knownAs: emailSchema.optional(),
  }),
  async run({ email, password, knownAs }): Promise<Session> {
    const person = await tryPassword({ email, password, isKnownBrowser: knownAs === email });
    if (!person) throw new WalkonError("unauthenticated", "The email or the password is wrong.");
    refuseDisabled(person);
    return sessionOf(person);
  },
});
