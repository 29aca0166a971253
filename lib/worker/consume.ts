import { PgBoss } from "pg-boss";
import { databaseUrl } from "@/lib/db/client";
import { log } from "@/lib/log";

const SUPERVISE_SECONDS = 10;

export function workerQueue(): Promise<PgBoss> {
  return new PgBoss({
    connectionString: databaseUrl(),
    max: 4,
    useListenNotify: true,
    schedule: false,
    superviseIntervalSeconds: SUPERVISE_SECONDS,
    monitorIntervalSeconds: SUPERVISE_SECONDS,
  })
    .on("error", (error) => log.error({ err: error }, "The queue failed"))
    .start();
}

/** Handles a queue's jobs, `slots` at a time. What `handle` returns is stored as the job's output. */
export async function consume<Data>(
  boss: PgBoss,
  queue: string,
  slots: number,
  handle: (data: Data) => Promise<unknown>,
): Promise<void> {
  for (let slot = 0; slot < slots; slot++) {
    const slotId: string = await boss.work<Data>(queue, { notifyPollingIntervalSeconds: 5 }, async ([job]) => {
      try {
        return job && (await handle(job.data));
      } finally {
        // A batch is announced once, so without this the slot would sleep although more of its jobs wait.
        boss.notifyWorker(slotId);
      }
    });
  }
}
