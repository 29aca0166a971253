import { setTimeout } from "node:timers/promises";
import pidusage from "pidusage";
import type { Browser } from "playwright-core";
import { rendererLister } from "./chromium";

const MAX_PAGE_BYTES = 2 * 1024 ** 3;
const CHECK_EVERY_MS = 250;

/** Ends any one page that outgrows its share, before the system ends the browser that all runs share. */
export async function guardMemory(browser: Browser): Promise<void> {
  const renderers = await rendererLister(browser);
  while (browser.isConnected()) {
    await setTimeout(CHECK_EVERY_MS, undefined, { ref: false });
    if (browser.contexts().length === 0) continue;
    // A process can end between being listed and being measured.
    await Promise.allSettled(
      (await renderers()).map(async (pid) => {
        if ((await pidusage(pid)).memory > MAX_PAGE_BYTES) process.kill(pid, "SIGKILL");
      }),
    );
    pidusage.clear();
  }
}
