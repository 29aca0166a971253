import { z } from "zod";
import { WalkonError } from "@/lib/domain/errors";
import type { NewInvite } from "@/lib/domain/views/access";
import { idSchema } from "@/lib/domain/views/common";
import { defineOperation } from "../operation";
import { issueInvite } from "./invites";
import { changingAccess, refuseDisabled, updatePerson } from "./people";
import { END_SESSIONS } from "./sessions";

/** The account may be in the wrong hands, so the old ways in close now and not when the link is used. */
export const resetPassword = defineOperation({
  permission: "access.manage",
  peopleOnly: true,
  input: z.strictObject({ id: idSchema }),
  run: ({ id }, actor): Promise<NewInvite> =>
    changingAccess(async (tx) => {
      const person = await updatePerson(tx, id, { passwordHash: null, oidcSubject: null, ...END_SESSIONS });
      if (person.id === actor.id) throw new WalkonError("conflict", "Change your own password on the Account page.");
      refuseDisabled(person);
      const { email, role } = person;
      return { email, role, ...(await issueInvite(tx, email, role)) };
    }),
});
