import { z } from "zod";
import { roleSchema } from "@/lib/domain/permissions";
import { emailSchema, type NewInvite } from "@/lib/domain/views/access";
import { defineOperation } from "../operation";
import { issueInvite } from "./invites";
import { changingAccess, refuseKnownEmail } from "./people";

export const invitePerson = defineOperation({
  permission: "access.manage",
  peopleOnly: true,
  input: z.strictObject({ email: emailSchema, role: roleSchema }),
  run: ({ email, role }): Promise<NewInvite> =>
    changingAccess(async (tx) => {
      await refuseKnownEmail(tx, email);
      return { email, role, ...(await issueInvite(tx, email, role)) };
    }),
});
