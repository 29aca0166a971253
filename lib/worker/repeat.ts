import { setTimeout as sleep } from "node:timers/promises";
import { log } from "@/lib/log";

/** Runs a chore again and again, through failures, until the function that this returns is called. */
export function repeat(name: string, pauseMs: number, chore: () => Promise<void>): () => Promise<void> {
  const stopping = new AbortController();
  async function loop(): Promise<void> {
    while (await sleep(pauseMs, true, { signal: stopping.signal }).catch(() => false)) {
      await chore().catch((error) => log.warn({ err: error }, `The ${name} failed`));
    }
  }
  const looping = loop();
  return () => {
    stopping.abort();
    return looping;
  };
}
