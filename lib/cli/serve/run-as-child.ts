import { once } from "node:events";
import { WalkonError } from "@/lib/domain/errors";

export const STOP_DEADLINE_MS = 10_000;

export type ChildReport = { state: "loaded" } | { state: "started" } | { state: "failed"; message: string };

interface Started {
  stop(): Promise<void>;
}

/** The other end of `startChild`: starts on the parent's orders, and stops when the parent lets go or dies. */
export async function runAsChild(start: (orders: unknown) => Promise<Started>): Promise<void> {
  let started: Started | undefined;
  // A service manager signals every process of the service, not just the parent.
  const toldToStop = new Promise((resolve) => {
    for (const event of ["disconnect", "SIGTERM", "SIGINT"]) process.on(event, resolve);
  });
  void toldToStop.then(async () => {
    setTimeout(() => process.exit(1), STOP_DEADLINE_MS);
    await started?.stop();
    process.exit(0);
  });
  if (!process.connected) process.exit(0);
  for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

  report({ state: "loaded" });
  const [orders] = await once(process, "message");
  try {
    started = await start(orders);
    report({ state: "started" });
  } catch (error) {
    if (!(error instanceof WalkonError)) throw error;
    report({ state: "failed", message: error.message });
  }
}

function report(message: ChildReport): void {
  process.send?.(message);
}
