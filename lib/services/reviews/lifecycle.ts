// A run's review goes from queued to running to done, and always gets there, since its batch waits for it.
import { fromPrisma, type PgBoss } from "pg-boss";
import { db, type Transaction } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { REVIEW_QUEUE, type RunJob } from "@/lib/db/queues";
import { liveWorkers } from "../workers/heartbeat";

const UNDER_WAY = { reviewStatus: { in: ["queued", "running"] } } satisfies Prisma.RunWhereInput;

/** Queues the pass over a run's claims, if it has any. What the explorer and the harness measured needs none. */
export async function enqueueReview(tx: Transaction, boss: PgBoss, runId: string): Promise<void> {
  const { count } = await tx.run.updateMany({
    where: { id: runId, sightings: { some: { source: "model" } } },
    data: { reviewStatus: "queued" },
  });
  if (count > 0) await boss.insert(REVIEW_QUEUE, [{ data: { runId } satisfies RunJob }], { db: fromPrisma(tx) });
}

/** False if the review is over. One that is running is taken over, since its job comes again only after a failure. */
export async function claimReview(runId: string, workerId: string): Promise<boolean> {
  const { count } = await db().run.updateMany({
    where: { id: runId, ...UNDER_WAY },
    data: { reviewStatus: "running", reviewWorkerId: workerId },
  });
  return count > 0;
}

/** Ends reviews with nothing settled, gives each claim that was not reached the reason, and returns the runs' ids. */
export function abandonReviews(where: Prisma.RunWhereInput, message: string): Promise<string[]> {
  return db().$transaction(async (tx) => {
    const runs = await tx.run.updateManyAndReturn({
      where: { AND: [where, UNDER_WAY] },
      data: { reviewStatus: "done" },
      select: { id: true },
    });
    const runIds = runs.map(({ id }) => id);
    const claims = await tx.sighting.findMany({
      where: { runId: { in: runIds }, source: "model" },
      select: { id: true },
    });
    const data = claims.map(({ id }) => ({ sightingId: id, outcome: "failed" as const, message, steps: [] }));
    await tx.review.createMany({ data, skipDuplicates: true });
    return runIds;
  });
}

export async function cancelReviews(where: Prisma.RunWhereInput): Promise<void> {
  await abandonReviews(where, "The run was cancelled before this was reviewed.");
}

/** Ends the reviews that no live worker has or could take. Reads call this too, since no worker may be left. */
export async function abandonOrphanedReviews(): Promise<string[]> {
  const runs = await db().run.findMany({ where: UNDER_WAY, select: { id: true, reviewWorkerId: true } });
  if (runs.length === 0) return [];
  const live = (await liveWorkers()).map(({ id }) => id);
  const orphans = runs.filter(({ reviewWorkerId: id }) => (id ? !live.includes(id) : live.length === 0));
  return orphans.length === 0 ? [] : abandonReviews({ OR: orphans }, "The worker stopped before this was reviewed.");
}

/** Those of a worker's reviews that were ended for it. */
export async function reviewsToStop(runIds: string[]): Promise<string[]> {
  const runs = await db().run.findMany({ where: { id: { in: runIds }, reviewStatus: "done" }, select: { id: true } });
  return runs.map(({ id }) => id);
}
