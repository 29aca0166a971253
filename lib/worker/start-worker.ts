import { secondsToMilliseconds } from "date-fns/secondsToMilliseconds";
import { BrowserPool } from "@/engine/browser/pool";
import { checkConnection } from "@/engine/check-connection";
import { createModel } from "@/engine/model/anthropic";
import type { Machine } from "@/engine/secrets/machine";
import { databaseUrl } from "@/lib/db/client";
import { CHECK_QUEUE, installQueues, REVIEW_QUEUE, RUN_QUEUE, type RunJob } from "@/lib/db/queues";
import { storable } from "@/lib/db/storable";
import type { Settings } from "@/lib/domain/settings";
import type { Target } from "@/lib/domain/target";
import { log } from "@/lib/log";
import { abandonOrphanedReviews } from "@/lib/services/reviews/lifecycle";
import { beat, HEARTBEAT_SECONDS, interruptOrphanedRuns, retireWorker } from "@/lib/services/workers/heartbeat";
import { consume, workerQueue } from "./consume";
import { ownPorts } from "./own-ports";
import { repeat } from "./repeat";
import { Reviewer } from "./reviewer";
import { Runner } from "./runner";

const CANCEL_POLL_MS = 250;
const CHECKS_AT_ONCE = 2;
const STOP_GRACE_MS = 5000;

export type WorkerMachine = Machine & { secretNames(): string[] };

type WorkerOptions = { settings: Settings; browserPath: string; machine?: WorkerMachine };

/** Plays queued runs, reviews them, and checks connections. `stop` leaves the shared database client open. */
export async function startWorker({
  settings,
  browserPath,
  machine,
}: WorkerOptions): Promise<{ stop(): Promise<void> }> {
  const { ANTHROPIC_API_KEY: apiKey, ANTHROPIC_BASE_URL: baseUrl, WALKON_MODEL: modelId } = settings;
  const model = apiKey || baseUrl ? createModel({ apiKey, baseUrl, id: modelId }) : undefined;
  const reviewModel = model && createModel({ apiKey, baseUrl, id: settings.WALKON_REVIEW_MODEL ?? modelId });
  const worker = { id: crypto.randomUUID(), modelId: model ? modelId : null };
  const sayAlive = (): Promise<void> => beat({ ...worker, secretNames: machine?.secretNames() ?? [] });
  const browsing = {
    browsers: new BrowserPool(browserPath),
    ownPorts: ownPorts(settings.PORT, databaseUrl()),
    machine,
  };
  const runner = new Runner(worker, { ...browsing, model });
  const reviewer = new Reviewer(worker.id, reviewModel, machine);

  await installQueues();
  await sayAlive();
  const boss = await workerQueue();
  const stopHeartbeat = repeat("heartbeat", secondsToMilliseconds(HEARTBEAT_SECONDS), async () => {
    await sayAlive();
    await interruptOrphanedRuns();
    await abandonOrphanedReviews();
  });
  const stopCancelPoll = repeat("look for cancelled runs", CANCEL_POLL_MS, async () => {
    await runner.stopCancelled();
    await reviewer.stopCancelled();
  });
  // Not awaited: the worker is of use before its browser is up, and a run says so itself if the browser fails.
  const warming = browsing.browsers.warm().catch((error) => log.error({ err: error }, "The browser did not start"));

  await consume<RunJob>(boss, RUN_QUEUE, settings.WALKON_CONCURRENCY, ({ runId }) => runner.play(runId));
  await consume<RunJob>(boss, REVIEW_QUEUE, settings.WALKON_CONCURRENCY, ({ runId }) => reviewer.review(runId));
  await consume<Target>(boss, CHECK_QUEUE, CHECKS_AT_ONCE, async (target) => {
    try {
      return storable(await checkConnection({ ...browsing, target }));
    } catch (error) {
      log.error({ redacted: error }, "A connection check failed");
      throw error;
    }
  });

  return {
    async stop(): Promise<void> {
      runner.interrupt();
      reviewer.interrupt();
      await boss.stop({ timeout: STOP_GRACE_MS });
      await Promise.all([stopHeartbeat(), stopCancelPoll(), warming]);
      await Promise.all([browsing.browsers.close(), runner.close()]);
      await retireWorker(worker.id);
      await interruptOrphanedRuns();
    },
  };
}
