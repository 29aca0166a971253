import { db } from "@/lib/db/client";
import type { BatchView } from "@/lib/domain/views/batch";
import type { Movement, TargetTrend } from "@/lib/domain/views/trends";
import { BATCH_VIEW, toBatchViews } from "../batches/batch-row";
import { countByDay } from "./finding-counts";
import type { Period } from "./period";

const TARGETS_SHOWN = 12;

export async function targetTrends({ since, dates }: Period): Promise<TargetTrend[]> {
  const [batches, dayCounts] = await Promise.all([latestBatches(), countByDay(since)]);
  const counts = new Map(dayCounts.map(({ slug, movement, date, count }) => [`${slug} ${movement} ${date}`, count]));
  return batches.map(({ target: slug, id, status, result, baseUrl, commit, createdAt }) => {
    const series = (movement: Movement): number[] =>
      dates.map((date) => counts.get(`${slug} ${movement} ${date}`) ?? 0);
    return {
      slug,
      latestBatch: { id, status, result, baseUrl, commit, createdAt },
      findings: { new: series("new"), fixed: series("fixed"), regressed: series("regressed") },
    };
  });
}

async function latestBatches(): Promise<BatchView[]> {
  const latest = await db().$queryRaw<{ id: string }[]>`
    SELECT batch.id
    FROM "Target" target,
      LATERAL (SELECT id FROM "Batch" WHERE "targetId" = target.id ORDER BY id DESC LIMIT 1) batch
    WHERE target."archivedAt" IS NULL
    ORDER BY batch.id DESC LIMIT ${TARGETS_SHOWN}`;
  const where = { id: { in: latest.map(({ id }) => id) } };
  return toBatchViews(await db().batch.findMany({ where, orderBy: { id: "desc" }, ...BATCH_VIEW }));
}
