import { hash } from "@node-rs/argon2";
import type { Transaction } from "@/lib/db/client";
import { installQueues } from "@/lib/db/queues";
import { emailSchema } from "@/lib/domain/views/access";
import { sha256 } from "../hash";
import { issueInvite } from "./invites";
import { adminExists, changingAccess, createPerson } from "./people";

type InitSettings = { email?: string; password?: string; token?: string };

/** Runs at each start, after the migrations. While there is no admin, it gives a fresh code that creates one. */
export async function bootstrap({ email, password, token }: InitSettings): Promise<{ setupCode?: string }> {
  await installQueues();
  return changingAccess(async (tx) => {
    if (token) await applyInitToken(tx, token);
    if (await adminExists(tx)) return {};
    if (!email || !password) return { setupCode: (await issueInvite(tx, null, "admin")).code };
    await createPerson(tx, { email: emailSchema.parse(email), role: "admin", passwordHash: await hash(password) });
    await tx.invite.deleteMany({ where: { email: null } });
    return {};
  });
}

async function applyInitToken(tx: Transaction, token: string): Promise<void> {
  const tokenHash = sha256(token);
  // One that was replaced is deleted and can be set again. One that an admin revoked is kept, so it stays revoked.
  await tx.token.deleteMany({ where: { isInit: true, revokedAt: null, NOT: { hash: tokenHash } } });
  await tx.token.createMany({
    data: { name: "WALKON_INIT_TOKEN", role: "admin", hash: tokenHash, isInit: true },
    skipDuplicates: true,
  });
}
