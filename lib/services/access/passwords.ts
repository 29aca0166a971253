import { hash, verify } from "@node-rs/argon2";
import { subMinutes } from "date-fns/subMinutes";
import { db, type Transaction } from "@/lib/db/client";
import type { Person } from "@/lib/db/generated/client";
import { WalkonError } from "@/lib/domain/errors";
import { END_SESSIONS } from "./sessions";

const MAX_ATTEMPTS = 10;
const WINDOW_MINUTES = 15;

type Attempt = {
  email: string;
  password: string;
  /** It has signed in with this email before. Such attempts count apart, where no stranger can use them up. */
  isKnownBrowser: boolean;
};

/** The person whose password this is. An unknown email takes the same work and counts the same as a wrong password. */
export async function tryPassword({ email, password, isKnownBrowser }: Attempt): Promise<Person | null> {
  const counter = isKnownBrowser ? knownBrowsersOf(email) : email;
  await countAttempt(counter);
  const person = await db().person.findUnique({ where: { email } });
  if (!person?.passwordHash) await hash(password);
  if (!person?.passwordHash || !(await verify(person.passwordHash, password))) return null;
  await db().signInAttempts.deleteMany({ where: { email: counter } });
  return person;
}

/** Also ends the person's sessions and reset link, and gives their own browsers a fresh count of attempts. */
export async function setPassword(tx: Transaction, email: string, password: string): Promise<Person> {
  await tx.invite.deleteMany({ where: { email } });
  await tx.signInAttempts.deleteMany({ where: { email: knownBrowsersOf(email) } });
  return tx.person.update({ where: { email }, data: { passwordHash: await hash(password), ...END_SESSIONS } });
}

/** The name of their counter, which is no one's email since it holds a space. */
function knownBrowsersOf(email: string): string {
  return `known ${email}`;
}

/** Counts before the password is checked, so that guesses sent all at once cannot slip under the limit. */
async function countAttempt(email: string): Promise<void> {
  await db().signInAttempts.deleteMany({ where: { since: { lt: subMinutes(new Date(), WINDOW_MINUTES) } } });
  const { count } = await db().signInAttempts.upsert({
    where: { email },
    create: { email, count: 1 },
    update: { count: { increment: 1 } },
  });
  if (count > MAX_ATTEMPTS) {
    throw new WalkonError("rate_limited", `Too many failed sign-ins. Try again in ${WINDOW_MINUTES} minutes.`);
  }
}
