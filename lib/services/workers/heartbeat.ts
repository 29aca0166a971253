// Heartbeats use the database's clock, since those of several machines can differ.
import { db } from "@/lib/db/client";
import type { WorkerView } from "@/lib/domain/views/dashboard";
import type { SetNames } from "@/lib/domain/views/target";

export const HEARTBEAT_SECONDS = 3;
/** A worker that is silent for this long is taken for dead. */
const SILENCE_SECONDS = 20;

/** `secretNames` are those that the worker's machine offers and has a value for. */
export async function beat({ id, modelId, secretNames }: WorkerView & { secretNames: string[] }): Promise<void> {
  await db().$executeRaw`
    INSERT INTO "Worker" (id, "modelId", "secretNames", "seenAt")
    VALUES (${id}::uuid, ${modelId}, ${secretNames}::text[], now())
    ON CONFLICT (id) DO UPDATE SET "secretNames" = excluded."secretNames", "seenAt" = now()`;
}

export async function retireWorker(id: string): Promise<void> {
  await db().worker.deleteMany({ where: { id } });
}

export function liveWorkers(): Promise<WorkerView[]> {
  return db().$queryRaw`
    SELECT id, "modelId" FROM "Worker" WHERE "seenAt" > now() - make_interval(secs => ${SILENCE_SECONDS})
    ORDER BY "seenAt" DESC`;
}

export async function liveSecretNames(): Promise<SetNames> {
  const ids = (await liveWorkers()).map((worker) => worker.id);
  if (ids.length === 0) return null;
  const workers = await db().worker.findMany({ where: { id: { in: ids } }, select: { secretNames: true } });
  return [...new Set(workers.flatMap((worker) => worker.secretNames))].sort();
}

/**
 * Forgets dead workers and ends their runs as `interrupted`. Reads of runs call this as well as workers,
 * since the worker that died may have been the only one.
 */
export async function interruptOrphanedRuns(): Promise<void> {
  await db().$executeRaw`
    WITH cutoff AS (SELECT now() - make_interval(secs => ${SILENCE_SECONDS}) AS at),
      forgotten AS (DELETE FROM "Worker" USING cutoff WHERE "seenAt" <= cutoff.at)
    UPDATE "Run" SET status = 'done', outcome = 'interrupted', "endedAt" = now(),
      message = 'The worker stopped answering during this run. The record holds all that happened until then.'
    WHERE status = 'running'
      AND NOT EXISTS (SELECT FROM "Worker", cutoff WHERE "Worker".id = "workerId" AND "seenAt" > cutoff.at)`;
}
