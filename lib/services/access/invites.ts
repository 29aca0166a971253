// The set-up code and an admin's invitation are both invites: a one-time code that creates a person.
import { addDays } from "date-fns/addDays";
import type { Transaction } from "@/lib/db/client";
import type { Invite } from "@/lib/db/generated/client";
import { requiredText } from "@/lib/domain/fields";
import type { Role } from "@/lib/domain/permissions";
import type { PersonView } from "@/lib/domain/views/access";
import { sha256 } from "../hash";
import { fieldError } from "../refusals";
import { changingAccess, createPerson, refuseKnownEmail, toPersonView } from "./people";
import { randomCode } from "./random-code";

const VALID_DAYS = 7;

export const codeSchema = requiredText(200);

/** Takes the place of an earlier invite for this email. With no email, it is the set-up code. */
export async function issueInvite(
  tx: Transaction,
  email: string | null,
  role: Role,
): Promise<{ code: string; expiresAt: Date }> {
  const code = randomCode();
  const expiresAt = addDays(new Date(), VALID_DAYS);
  await tx.invite.deleteMany({ where: { email } });
  await tx.invite.create({ data: { codeHash: sha256(code), email, role, expiresAt } });
  return { code, expiresAt };
}

export function findInvite(tx: Transaction, code: string): Promise<Invite | null> {
  return tx.invite.findUnique({ where: { codeHash: sha256(code), expiresAt: { gt: new Date() } } });
}

export function deadLink(): Error {
  return fieldError("not_found", "code", "This link has been used, has expired or was replaced by a newer one.");
}

/** `chosenEmail` goes with the set-up code alone; an admin's invite names its own. */
export function redeemInvite(code: string, password: string, chosenEmail?: string): Promise<PersonView> {
  return changingAccess(async (tx) => {
    const invite = await findInvite(tx, code);
    const email = invite?.email ?? chosenEmail;
    if (!invite || !email || (invite.email && chosenEmail)) throw deadLink();
    await refuseKnownEmail(tx, email);
    await tx.invite.delete({ where: { id: invite.id } });
    return toPersonView(await createPerson(tx, email, password, invite.role));
  });
}
