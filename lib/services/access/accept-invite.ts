import { hash } from "@node-rs/argon2";
import { z } from "zod";
import { codeSchema, newPasswordSchema, type PersonView } from "@/lib/domain/views/access";
import { defineOperation } from "../operation";
import { deadLink, inviteState } from "./invites";
import { setPassword } from "./passwords";
import { changingAccess, createPerson, toPersonView } from "./people";

/** Creates the invited person, or gives a new password to one who was reset. */
export const acceptInvite = defineOperation({
  permission: "anyone",
  input: z.strictObject({ code: codeSchema, password: newPasswordSchema }),
  run: ({ code, password }): Promise<PersonView> =>
    changingAccess(async (tx) => {
      const invite = await inviteState(tx, code);
      if (!("email" in invite)) throw deadLink();
      const { state, email, role } = invite;
      if (state === "reset") return toPersonView(await setPassword(tx, email, password));
      return toPersonView(await createPerson(tx, { email, role, passwordHash: await hash(password) }));
    }),
});
