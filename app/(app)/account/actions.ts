"use server";

import type { PasswordChange } from "@/components/settings/password-form";
import { changePassword } from "@/lib/services/access/change-password";
import { type ActionResult, toAction } from "@/lib/transport/action";
import { signInAfter } from "@/lib/transport/sign-in";

/** The change ends every session of the person, so this browser gets a new one. */
export async function changePasswordAction(change: PasswordChange): Promise<ActionResult<null>> {
  return signInAfter(await toAction(changePassword)(change), change.newPassword);
}
