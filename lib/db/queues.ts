import { hoursToSeconds } from "date-fns/hoursToSeconds";
import { minutesToSeconds } from "date-fns/minutesToSeconds";
import { PgBoss } from "pg-boss";
import { databaseUrl } from "./client";

export const RUN_QUEUE = "run";
export type RunJob = { runId: string };

/** Its jobs are `RunJob`s too. A review takes no browser, so it does not wait for a run's slot. */
export const REVIEW_QUEUE = "review";

/** A queue of its own, so that a check never waits behind runs. */
export const CHECK_QUEUE = "check-connection";
export const CHECK_SECONDS = 60;

/** Creates or upgrades pg-boss's tables and Walkon's queues. */
export async function installQueues(): Promise<void> {
  const boss = new PgBoss({
    connectionString: databaseUrl(),
    supervise: false,
    schedule: false,
    registerInstance: false,
  });
  try {
    await boss.start();
    for (const name of [RUN_QUEUE, REVIEW_QUEUE]) {
      await boss.createQueue(name, {
        notify: true,
        // A job comes again if its worker dies, but only a run that never began can be claimed, so none plays twice.
        retryLimit: 10,
        heartbeatSeconds: 10,
        expireInSeconds: hoursToSeconds(2),
        retentionSeconds: hoursToSeconds(24 * 365),
      });
    }
    await boss.createQueue(CHECK_QUEUE, {
      notify: true,
      retryLimit: 0,
      expireInSeconds: CHECK_SECONDS,
      retentionSeconds: CHECK_SECONDS,
      deleteAfterSeconds: minutesToSeconds(5),
    });
  } finally {
    await boss.stop();
  }
}
