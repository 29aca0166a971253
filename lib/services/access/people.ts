import { hash } from "@node-rs/argon2";
import type { Transaction } from "@/lib/db/client";
import type { Person } from "@/lib/db/generated/client";
import { oneAtATime } from "@/lib/db/lock";
import type { Role } from "@/lib/domain/permissions";
import type { PersonView } from "@/lib/domain/views/access";
import { fieldError } from "../refusals";

/** Runs changes to people, invites and the init token one at a time, across processes. */
export function changingAccess<Result>(change: (tx: Transaction) => Promise<Result>): Promise<Result> {
  return oneAtATime("access", change);
}

export async function adminExists(tx: Transaction): Promise<boolean> {
  return (await tx.person.count({ where: { role: "admin" } })) > 0;
}

export async function createPerson(tx: Transaction, email: string, password: string, role: Role): Promise<Person> {
  return tx.person.create({ data: { email, role, passwordHash: await hash(password) } });
}

export async function refuseKnownEmail(tx: Transaction, email: string): Promise<void> {
  if (await tx.person.findUnique({ where: { email } })) {
    throw fieldError("conflict", "email", "A person with this email already exists.");
  }
}

export function toPersonView({ id, email, role, createdAt }: Person): PersonView {
  return { id, email, role, createdAt: createdAt.toISOString() };
}
