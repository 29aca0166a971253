import { hash, verify } from "@node-rs/argon2";
import { subMinutes } from "date-fns/subMinutes";
import { z } from "zod";
import { db } from "@/lib/db/client";
import { WalkonError } from "@/lib/domain/errors";
import { emailSchema, type PersonView, passwordSchema } from "@/lib/domain/views/access";
import { defineOperation } from "../operation";
import { toPersonView } from "./people";

const MAX_ATTEMPTS = 10;
const WINDOW_MINUTES = 15;

/** An unknown email gets the same answer as a wrong password, after the same work. */
export const verifyPassword = defineOperation({
  permission: "anyone",
  input: z.object({ email: emailSchema, password: passwordSchema }),
  async run({ email, password }): Promise<PersonView> {
    await countAttempt(email);
    const person = await db().person.findUnique({ where: { email } });
    if (!person) await hash(password);
    if (!person || !(await verify(person.passwordHash, password))) {
      throw new WalkonError("unauthenticated", "The email or the password is wrong.");
    }
    await db().signInAttempts.deleteMany({ where: { email } });
    return toPersonView(person);
  },
});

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
