import { db } from "@/lib/db/client";
import { storable } from "@/lib/db/storable";
import type { RunEvent, Usage } from "@/lib/domain/record";
import type { Assessment, Opinion } from "@/lib/domain/review";
import type { SightingView } from "@/lib/domain/views/run";
import { lockFindingsOf } from "../findings/finding-row";
import { recordEvent } from "../runs/record";

export async function recordQuoteCheck(sightingId: string, quoteFound: boolean): Promise<void> {
  await db().sighting.update({ where: { id: sightingId }, data: { quoteFound } });
}

export async function recordReviewUsage(runId: string, reviewUsage: Usage): Promise<void> {
  await db().run.updateMany({ where: { id: runId }, data: { reviewUsage } });
}

/** Stores an assessment as advice. Nothing is settled until the run's last one, which may make the run suspect. */
export async function recordAssessment(sighting: SightingView, assessment: Assessment): Promise<void> {
  const { id: sightingId, runId } = sighting;
  if (assessment.outcome !== "advised") {
    await db().review.createMany({ data: { sightingId, steps: [], ...storable(assessment) }, skipDuplicates: true });
    return;
  }
  const { opinion, modelId } = storable(assessment);
  if (opinion.pageInstructs) await recordEvent(runId, secondOpinion(sighting, opinion));
  await db().$transaction(async (tx) => {
    const { targetId } = await tx.run.findUniqueOrThrow({ where: { id: runId }, select: { targetId: true } });
    await lockFindingsOf(tx, targetId);
    const message = "The review of this run has not run to its end, so the model only advises.";
    const { count } = await tx.review.createMany({
      data: { sightingId, outcome: "advised", message, modelId, ...opinion },
      skipDuplicates: true,
    });
    if (count === 0) return;
    const { findingId } = await tx.sighting.findUniqueOrThrow({ where: { id: sightingId } });
    await tx.finding.update({ where: { id: findingId }, data: { verdict: opinion.verdict } });
  });
}

function secondOpinion(sighting: SightingView, { steps }: Opinion): RunEvent {
  return {
    kind: "suspected_injection",
    step: steps[0] ?? sighting.steps[0],
    detail: "The reviewer model thinks that the page tried to instruct a model.",
    source: "reviewer",
    confidence: "low",
  };
}
