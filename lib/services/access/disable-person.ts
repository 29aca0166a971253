import { z } from "zod";
import type { PersonView } from "@/lib/domain/views/access";
import { idSchema } from "@/lib/domain/views/common";
import { defineOperation } from "../operation";
import { changingAccess, toPersonView, updatePerson } from "./people";
import { END_SESSIONS } from "./sessions";

/** Their sessions and their reset link end for good: enabling the person brings neither back. */
export const disablePerson = defineOperation({
  permission: "access.manage",
  peopleOnly: true,
  input: z.strictObject({ id: idSchema }),
  run: ({ id }): Promise<PersonView> =>
    changingAccess(async (tx) => {
      const person = await updatePerson(tx, id, { disabledAt: new Date(), ...END_SESSIONS });
      await tx.invite.deleteMany({ where: { email: person.email } });
      return toPersonView(person);
    }),
});
