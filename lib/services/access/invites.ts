// The set-up code, an invitation and a password reset are all invites: a one-time code that sets a password.
import { addDays } from "date-fns/addDays";
import type { Transaction } from "@/lib/db/client";
import type { Role } from "@/lib/domain/permissions";
import type { InviteState, NewInvite } from "@/lib/domain/views/access";
import { sha256 } from "../hash";
import { fieldError } from "../refusals";
import { randomCode } from "./random-code";

const VALID_DAYS = 7;

/** Takes the place of an earlier invite for this email. With no email, it is the set-up code. */
export async function issueInvite(
  tx: Transaction,
  email: string | null,
  role: Role,
): Promise<Pick<NewInvite, "code" | "expiresAt">> {
  const code = randomCode();
  const expiresAt = addDays(new Date(), VALID_DAYS);
  await tx.invite.deleteMany({ where: { email } });
  await tx.invite.create({ data: { codeHash: sha256(code), email, role, expiresAt } });
  return { code, expiresAt: expiresAt.toISOString() };
}

/** An invite that was used, withdrawn or replaced is deleted, so it is as unknown as a wrong code. */
export async function inviteState(tx: Transaction, code: string): Promise<InviteState> {
  const invite = await tx.invite.findUnique({ where: { codeHash: sha256(code) } });
  if (!invite) return { state: "unknown" };
  const { email, role, expiresAt } = invite;
  if (expiresAt <= new Date()) return { state: "expired" };
  if (!email) return { state: "setup" };
  return { state: (await tx.person.count({ where: { email } })) > 0 ? "reset" : "invitation", email, role };
}

export function deadLink(): Error {
  return fieldError("not_found", "code", "This link has been used, has expired or was replaced by a newer one.");
}
