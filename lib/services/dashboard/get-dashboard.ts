import { z } from "zod";
import { db } from "@/lib/db/client";
import type { FindingStatus } from "@/lib/domain/finding";
import type { Dashboard } from "@/lib/domain/views/dashboard";
import type { RunStatus, RunSummary } from "@/lib/domain/views/run";
import { defineOperation } from "../operation";
import { RUN_SUMMARY, toRunSummary } from "../runs/run-row";
import { interruptOrphanedRuns, liveWorkers } from "../workers/heartbeat";
import { modelIdOf } from "../workers/provider";

const RUNS_SHOWN = 10;

export const getDashboard = defineOperation({
  permission: "read",
  input: z.object({}),
  async run(_input, actor): Promise<Dashboard> {
    await interruptOrphanedRuns();
    const [pending, assigned, running, queued, recentRuns, targetCount, castCount, workers] = await Promise.all([
      db().finding.groupBy({ by: "severity", where: { status: "pending", mergedIntoId: null }, _count: true }),
      assignedTo(actor.id),
      runsThatAre("running", "asc"),
      runsThatAre("queued", "asc"),
      runsThatAre("done", "desc"),
      db().target.count({ where: { archivedAt: null } }),
      db().cast.count({ where: { archivedAt: null } }),
      liveWorkers(),
    ]);
    return {
      pending: { high: 0, medium: 0, low: 0, ...Object.fromEntries(pending.map((row) => [row.severity, row._count])) },
      assigned,
      // A run can move on between the queries.
      liveRuns: [...running, ...queued.filter(({ id }) => !running.some((run) => run.id === id))],
      recentRuns,
      targetCount,
      castCount,
      workers,
      modelId: modelIdOf(workers),
    };
  },
});

async function assignedTo(assigneeId: string): Promise<Dashboard["assigned"]> {
  const rows = await db().finding.groupBy({ by: "status", where: { assigneeId, mergedIntoId: null }, _count: true });
  const count = (status: FindingStatus): number => rows.find((row) => row.status === status)?._count ?? 0;
  return { pending: count("pending"), confirmed: count("confirmed") };
}

async function runsThatAre(status: RunStatus, order: "asc" | "desc"): Promise<RunSummary[]> {
  const rows = await db().run.findMany({ where: { status }, orderBy: { id: order }, take: RUNS_SHOWN, ...RUN_SUMMARY });
  return rows.map(toRunSummary);
}
