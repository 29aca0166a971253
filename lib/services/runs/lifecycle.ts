// A run goes from queued to running to done. Each move names the status that it leaves, so it happens once.
import { db, queue } from "@/lib/db/client";
import { storable } from "@/lib/db/storable";
import type { DriverName, RunEnd, RunSettings } from "@/lib/domain/record";
import type { WorkerView } from "@/lib/domain/views/dashboard";
import { reopenForNewInjection } from "../findings/new-injection";
import { cancelReviews, enqueueReview } from "../reviews/lifecycle";

export type ClaimedRun = { id: string; targetId: string; isDemo: boolean; driver: DriverName; settings: RunSettings };

/** Takes a queued run for a worker and settles its driver. Null if it was cancelled or already taken. */
export async function claimRun(id: string, worker: WorkerView): Promise<ClaimedRun | null> {
  const queued = await db().run.findUnique({ where: { id } });
  if (!queued) return null;
  const driver = queued.driver ?? (worker.modelId ? "model" : "explorer");
  const { count } = await db().run.updateMany({
    where: { id, status: "queued" },
    data: {
      status: "running",
      driver,
      modelId: driver === "model" ? worker.modelId : null,
      workerId: worker.id,
      startedAt: new Date(),
    },
  });
  if (count === 0) return null;
  return { id, targetId: queued.targetId, isDemo: queued.isDemo, driver, settings: queued.settings as RunSettings };
}

export async function endRun(id: string, end: RunEnd): Promise<void> {
  const boss = await queue();
  await db().$transaction(async (tx) => {
    const [run] = await tx.run.updateManyAndReturn({
      where: { id, status: "running" },
      data: { ...storable(end), status: "done", endedAt: new Date() },
      select: { driver: true, cancelRequested: true },
    });
    if (run) await reopenForNewInjection(tx, id);
    // Whoever cancels wants no more spent on the run.
    if (run?.driver === "model" && !run.cancelRequested) await enqueueReview(tx, boss, id);
  });
}

/** Ends queued runs and reviews at once, and asks the workers of running ones to stop. */
export async function requestCancel(where: { id: string } | { batchId: string }): Promise<void> {
  // In this order, a run that a worker claims meanwhile is still caught.
  await db().run.updateMany({
    where: { ...where, status: "queued" },
    data: { status: "done", outcome: "cancelled", message: "Cancelled before it began.", endedAt: new Date() },
  });
  await db().run.updateMany({ where: { ...where, status: "running" }, data: { cancelRequested: true } });
  await cancelReviews(where);
}

/** Those of a worker's runs that it should stop: cancelled, or ended for it while it was taken for dead. */
export async function runsToStop(ids: string[]): Promise<{ id: string; reason: "cancelled" | "interrupted" }[]> {
  const rows = await db().run.findMany({
    where: { id: { in: ids }, OR: [{ cancelRequested: true }, { status: "done" }] },
    select: { id: true, cancelRequested: true },
  });
  return rows.map(({ id, cancelRequested }) => ({ id, reason: cancelRequested ? "cancelled" : "interrupted" }));
}
