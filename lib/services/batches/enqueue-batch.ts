import { fromPrisma } from "pg-boss";
import { db, queue } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { RUN_QUEUE, type RunJob } from "@/lib/db/queues";
import { type DriverName, NO_USAGE, type RunSettings } from "@/lib/domain/record";
import type { StartedBatch } from "@/lib/domain/views/batch";
import { fieldError, found } from "../refusals";

type Idempotency = { idempotencyKey?: string; requestHash?: string };
type NewBatch = Omit<Prisma.BatchCreateManyInput, keyof Idempotency> & Idempotency;
type NewRuns = { settings: RunSettings[]; driver?: DriverName; isDemo: boolean };

/** Stores a batch, its runs and their jobs, all or none. */
export async function enqueueBatch(batch: NewBatch, { settings, driver, isDemo }: NewRuns): Promise<StartedBatch> {
  const boss = await queue();
  const started = await db().$transaction(async (tx) => {
    // Under a key that another request is storing, this waits for that one and then creates nothing.
    const [created] = await tx.batch.createManyAndReturn({ data: batch, skipDuplicates: true, select: { id: true } });
    if (!created) return undefined;
    const shared = { batchId: created.id, targetId: batch.targetId, driver, isDemo, usage: NO_USAGE };
    const runs = await tx.run.createManyAndReturn({
      data: settings.map((run) => ({
        ...shared,
        persona: run.persona.slug,
        scenario: run.scenario.slug,
        settings: run,
      })),
      select: { id: true },
    });
    const runIds = runs.map((run) => run.id);
    const jobs = runIds.map((runId) => ({ data: { runId } satisfies RunJob }));
    await boss.insert(RUN_QUEUE, jobs, { db: fromPrisma(tx) });
    return { id: created.id, runIds };
  });
  return started ?? found(await startedEarlier(batch), "batch");
}

/** The batch that an earlier request started under the same key, if any. */
export async function startedEarlier({ idempotencyKey, requestHash }: Idempotency): Promise<StartedBatch | undefined> {
  if (!idempotencyKey) return undefined;
  const batch = await db().batch.findUnique({
    where: { idempotencyKey },
    include: { runs: { select: { id: true }, orderBy: { id: "asc" } } },
  });
  if (!batch) return undefined;
  if (batch.requestHash !== requestHash) {
    throw fieldError("conflict", "idempotencyKey", "This key was already used for a request with another body.");
  }
  return { id: batch.id, runIds: batch.runs.map((run) => run.id) };
}
