import type { Transaction } from "@/lib/db/client";
import type { Person, Prisma } from "@/lib/db/generated/client";
import { oneAtATime } from "@/lib/db/lock";
import { WalkonError } from "@/lib/domain/errors";
import type { PersonView } from "@/lib/domain/views/access";
import { fieldError, found } from "../refusals";

/** Runs changes to people, invites and the init token one at a time, across processes. */
export function changingAccess<Result>(change: (tx: Transaction) => Promise<Result>): Promise<Result> {
  return oneAtATime("access", change);
}

export async function adminExists(tx: Transaction): Promise<boolean> {
  return (await tx.person.count({ where: { role: "admin", disabledAt: null } })) > 0;
}

export async function findPerson(tx: Transaction, id: string): Promise<Person> {
  return found(await tx.person.findUnique({ where: { id } }), "person");
}

export async function createPerson(tx: Transaction, data: Prisma.PersonCreateInput): Promise<Person> {
  // Left in place, an invite for this email would reset the new person's password.
  await tx.invite.deleteMany({ where: { email: data.email } });
  return tx.person.create({ data });
}

/** Call it inside `changingAccess`: the refusal rolls the change back, and the lock keeps two changes apart. */
export async function updatePerson(tx: Transaction, id: string, data: Prisma.PersonUpdateInput): Promise<Person> {
  const { email } = await findPerson(tx, id);
  const person = await tx.person.update({ where: { id }, data });
  if (await adminExists(tx)) return person;
  throw new WalkonError("conflict", `${email} is the last admin. Make someone else an admin first.`);
}

export async function refuseKnownEmail(tx: Transaction, email: string): Promise<void> {
  if (await tx.person.findUnique({ where: { email } })) {
    throw fieldError("conflict", "email", "A person with this email already exists.");
  }
}

export function refuseDisabled({ disabledAt }: Person): void {
  if (disabledAt) throw new WalkonError("forbidden", "This account is disabled. An admin can enable it again.");
}

export function toPersonView(row: Person): PersonView {
  return {
    id: row.id,
    email: row.email,
    role: row.role,
    hasPassword: row.passwordHash !== null,
    usesOidc: row.oidcSubject !== null,
    createdAt: row.createdAt.toISOString(),
    disabledAt: row.disabledAt?.toISOString() ?? null,
  };
}
