import { db } from "@/lib/db/client";
import { storable } from "@/lib/db/storable";
import { BLOCK_KINDS, type RunEvent, type Sighting, type Step, type Usage } from "@/lib/domain/record";
import { SEEN_IN } from "../findings/facts";
import { fileFinding } from "../findings/file-finding";
import { sha256 } from "../hash";

export async function recordStep(runId: string, step: Step): Promise<void> {
  await db().run.update({
    where: { id: runId },
    data: { stepCount: { increment: 1 }, steps: { create: storable(step) } },
    select: { id: true },
  });
}

/** A step keeps its first screenshot, so browsers may cache it for good. */
export async function recordScreenshot(runId: string, n: number, jpeg: Uint8Array): Promise<void> {
  const hash = sha256(jpeg);
  await db().screenshot.createMany({ data: { hash, jpeg: new Uint8Array(jpeg) }, skipDuplicates: true });
  await db().step.updateMany({ where: { runId, n, screenshotHash: null }, data: { screenshotHash: hash } });
}

export async function recordEvent(runId: string, event: RunEvent): Promise<void> {
  await db().run.update({
    where: { id: runId },
    data: {
      wasBlocked: BLOCK_KINDS.includes(event.kind) || undefined,
      isSuspect: event.kind === "suspected_injection" || undefined,
      events: { create: { data: storable(event) } },
    },
    select: { id: true },
  });
}

export async function recordSighting(runId: string, reported: Sighting): Promise<void> {
  const sighting = storable(reported);
  await db().$transaction(async (tx) => {
    const run = await tx.run.update({
      where: { id: runId },
      data: { sightingCount: { increment: 1 } },
      select: { targetId: true, ...SEEN_IN.select },
    });
    await tx.sighting.create({ data: { ...sighting, runId, ...(await fileFinding(tx, run, sighting)) } });
  });
}

export async function recordSeenAgain(runId: string, fingerprint: string, n: number): Promise<void> {
  await db().sighting.updateMany({
    where: { runId, fingerprint: storable(fingerprint), NOT: { steps: { has: n } } },
    data: { steps: { push: n } },
  });
}

export async function recordUsage(runId: string, usage: Usage): Promise<void> {
  await db().run.updateMany({ where: { id: runId }, data: { usage } });
}
