"use server";

import { createToken } from "@/lib/services/access/create-token";
import { invitePerson } from "@/lib/services/access/invite-person";
import { revokeToken } from "@/lib/services/access/revoke-token";
import { toAction } from "@/lib/transport/action";

export const invitePersonAction = toAction(invitePerson);
export const createTokenAction = toAction(createToken);
export const revokeTokenAction = toAction(revokeToken);
