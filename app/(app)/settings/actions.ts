"use server";

import { createToken } from "@/lib/services/access/create-token";
import { disablePerson } from "@/lib/services/access/disable-person";
import { enablePerson } from "@/lib/services/access/enable-person";
import { invitePerson } from "@/lib/services/access/invite-person";
import { resetPassword } from "@/lib/services/access/reset-password";
import { revokeToken } from "@/lib/services/access/revoke-token";
import { setRole } from "@/lib/services/access/set-role";
import { withdrawInvite } from "@/lib/services/access/withdraw-invite";
import { toAction } from "@/lib/transport/action";

export const invitePersonAction = toAction(invitePerson);
export const withdrawInviteAction = toAction(withdrawInvite);
export const setRoleAction = toAction(setRole);
export const disablePersonAction = toAction(disablePerson);
export const enablePersonAction = toAction(enablePerson);
export const resetPasswordAction = toAction(resetPassword);
export const createTokenAction = toAction(createToken);
export const revokeTokenAction = toAction(revokeToken);
