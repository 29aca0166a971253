import { db } from "@/lib/db/client";
import type { BatchView } from "@/lib/domain/views/batch";
import type { Movement, TargetTrend } from "@/lib/domain/views/trends";
import { BATCH_VIEW, toBatchViews } from "../batches/batch-row";
import type { Period } from "./period";

const TARGETS_SHOWN = 12;

type DayCount = { slug: string; movement: Movement; date: string; count: number };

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

/** A finding that was fixed or regressed twice in one day counts once for that day. */
function countByDay(since: Date): Promise<DayCount[]> {
  return db().$queryRaw`
    WITH counted AS (
      SELECT "targetId", 'new' AS movement, ("firstSeenAt" AT TIME ZONE 'UTC')::date AS day, count(*)
      FROM "Finding"
      WHERE "firstSeenAt" >= ${since} AND "mergedIntoId" IS NULL
      GROUP BY 1, 3
      UNION ALL
      SELECT finding."targetId", CASE change.kind WHEN 'regressed' THEN 'regressed' ELSE 'fixed' END,
        (change."createdAt" AT TIME ZONE 'UTC')::date, count(DISTINCT finding.id)
      FROM "Change" change JOIN "Finding" finding ON finding.id = change."findingId"
      WHERE (change.kind, change.status) IN (('status', 'fixed'), ('regressed', 'pending'))
        AND change."createdAt" >= ${since} AND finding."mergedIntoId" IS NULL
      GROUP BY 1, 2, 3
    )
    SELECT slug, movement, to_char(day, 'YYYY-MM-DD') AS date, count::int
    FROM counted JOIN "Target" ON id = "targetId"`;
}
