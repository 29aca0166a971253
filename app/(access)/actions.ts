"use server";

import type { Credentials } from "@/components/access/credentials-form";
import { acceptInvite } from "@/lib/services/access/accept-invite";
import { createFirstAdmin } from "@/lib/services/access/create-first-admin";
import { type ActionResult, toAction } from "@/lib/transport/action";
import { signInWithPassword, signOut } from "@/lib/transport/auth";

export async function signInAction(credentials: Credentials): Promise<ActionResult<null>> {
  return signInWithPassword(credentials);
}

export async function signOutAction(): Promise<void> {
  await signOut({ redirect: false });
}

export async function createFirstAdminAction(code: string, credentials: Credentials): Promise<ActionResult<null>> {
  const created = await toAction(createFirstAdmin)({ ...credentials, code });
  return created.ok ? signInWithPassword(credentials) : created;
}

export async function acceptInviteAction(code: string, { password }: Credentials): Promise<ActionResult<null>> {
  const created = await toAction(acceptInvite)({ code, password });
  return created.ok ? signInWithPassword({ email: created.data.email, password }) : created;
}
