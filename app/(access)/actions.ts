"use server";

import type { Credentials } from "@/components/access/credentials-form";
import { returnPath } from "@/components/access/return-path";
import { acceptInvite } from "@/lib/services/access/accept-invite";
import { createFirstAdmin } from "@/lib/services/access/create-first-admin";
import { type ActionResult, toAction } from "@/lib/transport/action";
import { signIn, signOut } from "@/lib/transport/auth";
import { signInAfter, signInWithPassword } from "@/lib/transport/sign-in";

export async function signInAction({ email, password }: Credentials): Promise<ActionResult<null>> {
  return signInWithPassword(email, password);
}

/** Answers with the address at the issuer that the browser must go to. */
export async function startOidcAction(next: string): Promise<ActionResult<string>> {
  return { ok: true, data: await signIn("oidc", { redirectTo: returnPath(next), redirect: false }) };
}

export async function signOutAction(): Promise<void> {
  await signOut({ redirect: false });
}

export async function createFirstAdminAction(code: string, credentials: Credentials): Promise<ActionResult<null>> {
  return signInAfter(await toAction(createFirstAdmin)({ ...credentials, code }), credentials.password);
}

export async function acceptInviteAction(code: string, { password }: Credentials): Promise<ActionResult<null>> {
  return signInAfter(await toAction(acceptInvite)({ code, password }), password);
}
