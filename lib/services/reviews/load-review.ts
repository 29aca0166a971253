import { db } from "@/lib/db/client";
import type { RunSettings } from "@/lib/domain/record";
import type { ReviewedRecord } from "@/lib/domain/review";
import type { SightingView } from "@/lib/domain/views/run";
import { toEvent, toSightingView, toStepView } from "../runs/run-row";
import { toTarget } from "../targets/target-row";

const RECENT_REJECTIONS = 20;

/** A run's record, and those of its claims that are not yet reviewed, the most severe first. */
export async function loadReview(runId: string): Promise<{ record: ReviewedRecord; claims: SightingView[] }> {
  const run = await db().run.findUniqueOrThrow({
    where: { id: runId },
    include: {
      target: true,
      steps: { orderBy: { n: "asc" } },
      events: { orderBy: { id: "asc" } },
      sightings: { where: { source: "model", review: null }, orderBy: [{ severity: "desc" }, { id: "asc" }] },
    },
  });
  const settings = run.settings as RunSettings;
  const record = {
    settings: { ...settings, target: { ...settings.target, notes: toTarget(run.target).notes } },
    steps: run.steps.map(toStepView),
    events: run.events.map(toEvent),
    rejections: await rejectionsOn(run.targetId),
  };
  return { record, claims: run.sightings.map(toSightingView) };
}

/** People's reasons alone: the model's own would let one poisoned record reach every later review. */
async function rejectionsOn(targetId: string): Promise<ReviewedRecord["rejections"]> {
  const findings = await db().finding.findMany({
    where: { targetId, status: "rejected", statusBy: "person", mergedIntoId: null },
    select: {
      title: true,
      history: { where: { kind: "status", to: "rejected", byKind: "person" }, orderBy: { version: "desc" } },
    },
    orderBy: { id: "desc" },
    take: RECENT_REJECTIONS,
  });
  return findings.flatMap(({ title, history }) => {
    const reason = history.find(({ text }) => text)?.text;
    return reason ? [{ title, reason }] : [];
  });
}

/** Asked just before each call, since a person may have decided while the review waited. */
export async function reasonToSkip(sightingId: string): Promise<string | undefined> {
  const { finding } = await db().sighting.findUniqueOrThrow({ where: { id: sightingId }, select: { finding: true } });
  return finding.status === "pending" ? undefined : `The finding was already ${finding.status}, so no model was asked.`;
}
