import { randomBytes } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import pRetry from "p-retry";
import { lock } from "proper-lockfile";
import { z } from "zod";
import { WalkonError } from "@/lib/domain/errors";
import { codeOf } from "../fail";
import type { Lifetime } from "../lifetime";

const LOCK_TIMES = { update: 1000, stale: 3000 };

/** Creates the folder if need be, and keeps other starts out of it for the command's lifetime. */
export async function claimDataFolder(folder: string, lifetime: Lifetime): Promise<void> {
  const lockfilePath = join(folder, "lock");
  const onCompromised = (): void =>
    lifetime.abort(new WalkonError("conflict", `Stopped, because the lock on ${folder} was removed or taken over.`));

  // A running Walkon keeps touching its lock. A killed one's lock stands still, and is taken over once it is stale.
  const touches = new Set<number>();
  const holderMayBeDead = async (): Promise<boolean> => {
    const held = await stat(lockfilePath).catch(() => undefined);
    if (held) touches.add(held.mtimeMs);
    return touches.size < 2;
  };
  try {
    await mkdir(folder, { recursive: true, mode: 0o700 });
    const release = await pRetry(() => lock(folder, { ...LOCK_TIMES, lockfilePath, onCompromised }), {
      shouldRetry: ({ error }) => codeOf(error) === "ELOCKED" && holderMayBeDead(),
      retries: 60,
      minTimeout: 100,
      factor: 1,
      signal: lifetime.signal,
    });
    // Releasing fails only for a lock that is already lost, which has been reported.
    lifetime.defer(() => release().catch(() => {}));
  } catch (error) {
    throw codeOf(error) === "ELOCKED"
      ? new WalkonError(
          "conflict",
          `Walkon is already running on the data folder ${folder}. Stop it, or set WALKON_DATA_DIR to another folder.`,
        )
      : new WalkonError(
          "unavailable",
          `Cannot write to the data folder ${folder} (${codeOf(error)}). Set WALKON_DATA_DIR to a folder that you own.`,
        );
  }
}

const keysSchema = z.object({ authSecret: z.string().min(32) });
export type Keys = z.infer<typeof keysSchema>;

/** The folder's keys, generated on first use. Keys that cannot be read are never replaced. */
export async function loadKeys(folder: string): Promise<Keys> {
  const file = join(folder, "keys.json");
  if (!existsSync(file)) {
    const keys: Keys = { authSecret: randomBytes(32).toString("base64url") };
    await writeFile(`${file}.new`, `${JSON.stringify(keys)}\n`, { mode: 0o600, flush: true });
    await rename(`${file}.new`, file);
  }
  try {
    return keysSchema.parse(JSON.parse(await readFile(file, "utf8")));
  } catch (error) {
    throw new WalkonError(
      "unavailable",
      `Cannot read the keys in ${file} (${codeOf(error) ?? "damaged"}). Restore the file, or delete it, which signs everyone out.`,
    );
  }
}
