import { hash } from "@node-rs/argon2";
import { z } from "zod";
import { codeSchema, emailSchema, newPasswordSchema, type PersonView } from "@/lib/domain/views/access";
import { defineOperation } from "../operation";
import { deadLink, inviteState } from "./invites";
import { changingAccess, createPerson, refuseKnownEmail, toPersonView } from "./people";

export const createFirstAdmin = defineOperation({
  permission: "anyone",
  input: z.strictObject({ code: codeSchema, email: emailSchema, password: newPasswordSchema }),
  run: ({ code, email, password }): Promise<PersonView> =>
    changingAccess(async (tx) => {
      if ((await inviteState(tx, code)).state !== "setup") throw deadLink();
      await refuseKnownEmail(tx, email);
      await tx.invite.deleteMany({ where: { email: null } });
      return toPersonView(await createPerson(tx, { email, role: "admin", passwordHash: await hash(password) }));
    }),
});
