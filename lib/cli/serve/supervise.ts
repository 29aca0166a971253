import { setTimeout as sleep } from "node:timers/promises";
import { messageOf } from "@/lib/domain/errors";
import type { Lifetime } from "../lifetime";

const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 30_000;
/** A process that has run for this long is not in a crash loop. */
const STEADY_MS = 60_000;

export interface Running {
  ended: Promise<{ reason: string }>;
  stop(): Promise<void>;
}

/**
 * Keeps a process running for the command's lifetime, restarting it with backoff. Resolves after the first start.
 * If that one fails, there is no second.
 */
export async function supervise(name: string, start: () => Promise<Running>, lifetime: Lifetime): Promise<void> {
  const { signal } = lifetime;
  signal.throwIfAborted();
  let current = start();
  lifetime.defer(async () => (await current.catch(() => undefined))?.stop());
  await current;

  const keepRunning = async (): Promise<void> => {
    for (let delay = FIRST_DELAY_MS; ; delay = Math.min(delay * 2, LONGEST_DELAY_MS)) {
      const since = performance.now();
      const reason = await current.then(async ({ ended }) => (await ended).reason, messageOf);
      if (signal.aborted) return;
      if (performance.now() - since > STEADY_MS) delay = FIRST_DELAY_MS;
      console.error(`${name} stopped (${reason}). Restarting it in ${delay / 1000} s.`);
      await sleep(delay);
      if (signal.aborted) return;
      current = start();
    }
  };
  void keepRunning();
}
