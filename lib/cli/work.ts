import { WalkonError } from "@/lib/domain/errors";
import type { Settings } from "@/lib/domain/settings";
import type { Lifetime } from "./lifetime";
import { machineOf } from "./machine";
import { prepareDatabase } from "./prepare-database";
import { ensureBrowser } from "./setup/ensure-browser";
import { currentOperator } from "./setup/operator";
import { ensurePrismaClient } from "./setup/prisma-client";

/** Runs one more worker for a Walkon that is served elsewhere. */
export async function work(settings: Settings, lifetime: Lifetime): Promise<void> {
  if (!settings.DATABASE_URL) {
    throw new WalkonError(
      "invalid_input",
      "DATABASE_URL must be set: a worker joins the database that Walkon is served from.",
    );
  }
  const browserPath = await ensureBrowser(settings.WALKON_BROWSER, currentOperator(lifetime.signal));
  await ensurePrismaClient(lifetime.signal);
  await prepareDatabase(settings.DATABASE_URL, settings);
  const { startWorker } = await import("@/lib/worker/start-worker");
  const worker = await startWorker({ settings, browserPath, machine: machineOf(settings) });
  lifetime.defer(() => worker.stop());
  console.log("The worker is running.");
  await lifetime.ended();
}
