import { z } from "zod";
import type { Transaction } from "@/lib/db/client";
import type { Person } from "@/lib/db/generated/client";
import { WalkonError } from "@/lib/domain/errors";
import { parseInput } from "../operation";
import { changingAccess, createPerson, refuseDisabled } from "./people";
import { type Session, sessionOf } from "./sessions";

const subjectSchema = z.object({ sub: z.string().min(1).max(255) });
// Checked before it is put in lower case, which would turn a Kelvin sign into someone else's k.
const verifiedEmailSchema = z.object({ email: z.email().toLowerCase(), email_verified: z.literal(true) });

/** Signs in the person behind claims that `issuer` has vouched for. Nobody gets in who was not there or invited. */
export async function admitOidcAccount(issuer: string, claims: unknown): Promise<Session> {
  const oidcSubject = `${issuer} ${parseInput(subjectSchema, claims).sub}`;
  return changingAccess(async (tx) => {
    const person = (await tx.person.findUnique({ where: { oidcSubject } })) ?? (await link(tx, oidcSubject, claims));
    refuseDisabled(person);
    return sessionOf(person);
  });
}

async function link(tx: Transaction, oidcSubject: string, claims: unknown): Promise<Person> {
  const email = verifiedEmailSchema.safeParse(claims).data?.email;
  if (!email) throw new WalkonError("unauthenticated", "The issuer gave no verified email.");

  const person = await tx.person.findUnique({ where: { email } });
  // An issuer can hand an address on to someone new.
  if (person?.oidcSubject) throw new WalkonError("conflict", "Another account already signs in as this person.");
  if (person) return tx.person.update({ where: { email }, data: { oidcSubject } });

  const invite = await tx.invite.findUnique({ where: { email, expiresAt: { gt: new Date() } } });
  if (!invite) throw new WalkonError("not_found", "Nobody with this email has been invited.");
  return createPerson(tx, { email, role: invite.role, oidcSubject });
}
