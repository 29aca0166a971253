// Each LATERAL with its LIMIT makes Postgres look up the few findings that changed. A plain join reads them all.
import { db } from "@/lib/db/client";
import type { Movement } from "@/lib/domain/views/trends";

type DayCount = { slug: string; movement: Movement; date: string; count: number };

/** A finding that was fixed or regressed twice in one day counts once for that day. */
export function countByDay(since: Date): Promise<DayCount[]> {
  return db().$queryRaw`
    WITH counted AS (
      SELECT "targetId", 'new' AS movement, ("firstSeenAt" AT TIME ZONE 'UTC')::date AS day, count(*)
      FROM "Finding"
      WHERE "firstSeenAt" >= ${since} AND "mergedIntoId" IS NULL
      GROUP BY 1, 3
      UNION ALL
      SELECT finding."targetId", CASE change.kind WHEN 'regressed' THEN 'regressed' ELSE 'fixed' END,
        (change."createdAt" AT TIME ZONE 'UTC')::date, count(DISTINCT finding.id)
      FROM "Change" change, LATERAL (
        SELECT id, "targetId" FROM "Finding" WHERE id = change."findingId" AND "mergedIntoId" IS NULL LIMIT 1
      ) finding
      WHERE (change.kind, change.status) IN (('status', 'fixed'), ('regressed', 'pending'))
        AND change."createdAt" >= ${since}
      GROUP BY 1, 2, 3
    )
    SELECT slug, movement, to_char(day, 'YYYY-MM-DD') AS date, count::int
    FROM counted JOIN "Target" ON id = "targetId"`;
}

export async function countConfirmed(since: Date): Promise<number> {
  const [{ count }] = await db().$queryRaw<[{ count: number }]>`
    SELECT count(DISTINCT finding.id)::int
    FROM "Change" change, LATERAL (
      SELECT id, status FROM "Finding" WHERE id = change."findingId" AND "mergedIntoId" IS NULL LIMIT 1
    ) finding
    WHERE change.kind = 'status' AND change.status = 'confirmed' AND change."createdAt" >= ${since}
      AND finding.status IN ('confirmed', 'fixed')`;
  return count;
}
