import { db } from "@/lib/db/client";
import type { Finding, Prisma } from "@/lib/db/generated/client";
import { type BatchResult, type BatchStatus, batchResult } from "@/lib/domain/batch";
import type { BatchView } from "@/lib/domain/views/batch";
import { found } from "../refusals";
import { abandonOrphanedReviews } from "../reviews/lifecycle";
import { RUN_SUMMARY, type RunSummaryRow, toRunSummary } from "../runs/run-row";

export const BATCH_VIEW = {
  include: {
    target: { select: { slug: true } },
    cast: { select: { slug: true } },
    runs: { ...RUN_SUMMARY, orderBy: { id: "asc" } },
  },
} as const satisfies Prisma.BatchDefaultArgs;
type BatchRow = Prisma.BatchGetPayload<typeof BATCH_VIEW>;

type Seen = Pick<Finding, "severity" | "status"> & { batchId: string };

export async function loadBatch(id: string): Promise<BatchView> {
  const [view] = await toBatchViews(await db().batch.findMany({ where: { id }, ...BATCH_VIEW }));
  return found(view, "batch");
}

/** Status and result are worked out on each read, so they follow the runs and later decisions. */
export async function toBatchViews(rows: BatchRow[]): Promise<BatchView[]> {
  const abandoned = await abandonOrphanedReviews();
  for (const run of rows.flatMap(({ runs }) => runs)) if (abandoned.includes(run.id)) run.reviewStatus = "done";
  const seen = await db().$queryRaw<Seen[]>`
    SELECT DISTINCT run."batchId", finding.severity, finding.status
    FROM "Run" run
    JOIN "Sighting" sighting ON sighting."runId" = run.id
    JOIN "Finding" finding ON finding.id = sighting."findingId"
    WHERE run."batchId" = ANY(${rows.map((row) => row.id)}::uuid[])`;
  return rows.map((row) => ({
    id: row.id,
    target: row.target.slug,
    cast: row.cast.slug,
    status: statusOf(row.runs),
    result: resultOf(row, seen),
    baseUrl: row.baseUrl,
    commit: row.commit,
    startedBy: row.startedBy,
    createdAt: row.createdAt.toISOString(),
    runs: row.runs.map(toRunSummary),
  }));
}

function statusOf(runs: RunSummaryRow[]): BatchStatus {
  if (runs.every((run) => run.status === "done" && (run.reviewStatus ?? "done") === "done")) return "done";
  return runs.some((run) => run.startedAt) ? "running" : "queued";
}

function resultOf({ id, runs }: BatchRow, seen: Seen[]): BatchResult | null {
  const ended = runs.flatMap(({ outcome, goalMet, wasBlocked }) => (outcome ? [{ outcome, goalMet, wasBlocked }] : []));
  const findings = seen.filter(({ batchId }) => batchId === id);
  return statusOf(runs) === "done" ? batchResult(ended, findings) : null;
}
