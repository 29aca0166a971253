import { z } from "zod";
import { db } from "@/lib/db/client";
import { WalkonError } from "@/lib/domain/errors";
import { newPasswordSchema, type PersonView, passwordSchema } from "@/lib/domain/views/access";
import { defineOperation } from "../operation";
import { fieldError } from "../refusals";
import { setPassword, tryPassword } from "./passwords";
import { changingAccess, findPerson, toPersonView } from "./people";

export const changePassword = defineOperation({
  permission: "read",
  peopleOnly: true,
  input: z.strictObject({ currentPassword: passwordSchema, newPassword: newPasswordSchema }),
  async run({ currentPassword, newPassword }, { id }): Promise<PersonView> {
    const { email } = await findPerson(db(), id);
    const checked = await tryPassword({ email, password: currentPassword, isKnownBrowser: true });
    if (!checked) throw fieldError("invalid_input", "currentPassword", "This is not your current password.");
    return changingAccess(async (tx) => {
      // A reset that came after the check must win.
      if ((await findPerson(tx, id)).sessionVersion !== checked.sessionVersion) {
        throw new WalkonError("unauthenticated", "Your session has ended. Sign in again.");
      }
      return toPersonView(await setPassword(tx, email, newPassword));
    });
  },
});
