import { z } from "zod";
import { db } from "@/lib/db/client";
import type { Decision, Prisma } from "@/lib/db/generated/client";
import type { RunSettings } from "@/lib/domain/record";
import { idSchema } from "@/lib/domain/views/common";
import type { DecisionView, Evidence, FindingSighting, FindingView } from "@/lib/domain/views/finding";
import { defineOperation } from "../operation";
import { found } from "../refusals";
import { toEvent, toSightingView, toStepView } from "../runs/run-row";
import { FINDING_SUMMARY, toFindingSummary } from "./finding-row";

const RECENT_SIGHTINGS = 20;
/** A fault in a shared header cites every page of a run. */
const EVIDENCE_STEPS = 10;

const WITH_RUN = {
  include: { run: { select: { driver: true, modelId: true, persona: true, scenario: true } } },
} as const satisfies Prisma.SightingDefaultArgs;

export const getFinding = defineOperation({
  permission: "read",
  input: z.object({ id: idSchema, sighting: idSchema.optional() }),
  async run({ id, sighting }): Promise<FindingView> {
    const row = await db().finding.findUnique({
      where: { id },
      include: {
        ...FINDING_SUMMARY.include,
        sightings: { ...WITH_RUN, orderBy: { id: "desc" }, take: RECENT_SIGHTINGS },
        decisions: { orderBy: { version: "desc" } },
      },
    });
    const finding = found(row, "finding");
    return {
      ...toFindingSummary(finding),
      evidence: await evidenceOf({ findingId: id, ...(sighting ? { id: sighting } : { severity: finding.severity }) }),
      sightings: finding.sightings.map(toFindingSighting),
      decisions: finding.decisions.map(toDecisionView),
    };
  },
});

async function evidenceOf(where: Prisma.SightingWhereInput): Promise<Evidence> {
  const sighting = found(await db().sighting.findFirst({ where, orderBy: { id: "desc" }, ...WITH_RUN }), "sighting");
  const cited = sighting.steps.slice(0, EVIDENCE_STEPS);
  const run = await db().run.findUniqueOrThrow({
    where: { id: sighting.runId },
    select: {
      settings: true,
      steps: { where: { n: { in: cited } }, orderBy: { n: "asc" } },
      events: { orderBy: { id: "asc" } },
    },
  });
  return {
    sighting: toFindingSighting(sighting),
    device: (run.settings as RunSettings).persona.device,
    steps: run.steps.map(toStepView),
    events: run.events.map(toEvent).filter(({ step }) => step !== undefined && cited.includes(step)),
  };
}

function toFindingSighting({ run, ...sighting }: Prisma.SightingGetPayload<typeof WITH_RUN>): FindingSighting {
  return { ...toSightingView(sighting), ...run };
}

function toDecisionView({ id, status, severity, reason, byKind, byName, createdAt }: Decision): DecisionView {
  return { id, status, severity, reason, by: { kind: byKind, name: byName }, createdAt: createdAt.toISOString() };
}
