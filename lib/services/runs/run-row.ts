import type { Event as EventRow, Prisma, Sighting as SightingRow, Step as StepRow } from "@/lib/db/generated/client";
import type { Symptom } from "@/lib/domain/finding";
import type { RunEvent, Sighting, Step, Usage } from "@/lib/domain/record";
import type { RunSummary, SightingView, StepSummary, StepView } from "@/lib/domain/views/run";

/** The query arguments that fetch what a summary needs. */
export const RUN_SUMMARY = {
  omit: { settings: true, summary: true },
  include: { target: { select: { slug: true } } },
} as const satisfies Prisma.RunDefaultArgs;
export type RunSummaryRow = Prisma.RunGetPayload<typeof RUN_SUMMARY>;

export function toRunSummary(row: RunSummaryRow): RunSummary {
  return {
    id: row.id,
    batchId: row.batchId,
    target: row.target.slug,
    persona: row.persona,
    scenario: row.scenario,
    status: row.status,
    driver: row.driver,
    modelId: row.modelId,
    cancelRequested: row.cancelRequested,
    outcome: row.outcome,
    message: row.message,
    goalMet: row.goalMet,
    stepCount: row.stepCount,
    sightingCount: row.sightingCount,
    usage: row.usage as Usage,
    reviewStatus: row.reviewStatus,
    reviewUsage: row.reviewUsage as Usage | null,
    isSuspect: row.isSuspect,
    createdAt: row.createdAt.toISOString(),
    startedAt: row.startedAt?.toISOString() ?? null,
    endedAt: row.endedAt?.toISOString() ?? null,
  };
}

export function toStepSummary(row: Omit<StepRow, "observation" | "hiddenText">): StepSummary {
  return {
    n: row.n,
    tool: row.tool,
    input: row.input as Step["input"],
    action: row.action,
    failed: row.failed,
    thought: row.thought,
    url: row.url,
    title: row.title,
    problems: row.problems as Step["problems"],
    durationMs: row.durationMs,
    hasScreenshot: row.screenshotHash !== null,
  };
}

export function toStepView(row: StepRow): StepView {
  return { ...toStepSummary(row), observation: row.observation, hiddenText: row.hiddenText };
}

export function toEvent(row: EventRow): RunEvent {
  return row.data as RunEvent;
}

export function toSightingView({ mergedFromId: _, ...row }: SightingRow): SightingView {
  return {
    ...row,
    symptom: row.symptom as Symptom,
    quote: row.quote ?? undefined,
    highlight: (row.highlight as Sighting["highlight"]) ?? undefined,
    createdAt: row.createdAt.toISOString(),
  };
}
