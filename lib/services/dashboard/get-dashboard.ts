import { z } from "zod";
import { db } from "@/lib/db/client";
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
  async run(): Promise<Dashboard> {
    await interruptOrphanedRuns();
    const [pending, running, queued, recentRuns, targetCount, castCount, workers] = await Promise.all([
      db().finding.groupBy({ by: "severity", where: { status: "pending" }, _count: true }),
      runsThatAre("running", "asc"),
      runsThatAre("queued", "asc"),
      runsThatAre("done", "desc"),
      db().target.count({ where: { archivedAt: null } }),
      db().cast.count({ where: { archivedAt: null } }),
      liveWorkers(),
    ]);
    return {
      pending: { high: 0, medium: 0, low: 0, ...Object.fromEntries(pending.map((row) => [row.severity, row._count])) },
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

async function runsThatAre(status: RunStatus, order: "asc" | "desc"): Promise<RunSummary[]> {
  const rows = await db().run.findMany({ where: { status }, orderBy: { id: order }, take: RUNS_SHOWN, ...RUN_SUMMARY });
  return rows.map(toRunSummary);
}
