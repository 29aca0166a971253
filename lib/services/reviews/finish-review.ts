import { db, type Transaction } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { applyDecision } from "../findings/decision";
import { loadFinding, lockFindingsOf } from "../findings/finding-row";
import { HARNESS } from "../findings/history";
import { type Reviewed, reasonToOnlyAdvise } from "./mandate";

/** This is negated, and in SQL the negation of a comparison with a missing verdict is not true. */
const REFUTED = {
  OR: [{ AND: [{ verdict: { not: null } }, { verdict: "unsupported" }] }, { outcome: "set_aside" }],
} satisfies Prisma.ReviewWhereInput;

/** Settles what the pass may settle, and ends the review. One that was cancelled meanwhile settles nothing. */
export function finishReview(runId: string): Promise<void> {
  return db().$transaction(async (tx) => {
    const [run] = await tx.run.updateManyAndReturn({
      where: { id: runId, reviewStatus: "running" },
      data: { reviewStatus: "done" },
      select: { targetId: true },
    });
    if (!run) return;
    await lockFindingsOf(tx, run.targetId);
    const reviews = await tx.review.findMany({
      where: { sighting: { runId }, outcome: { in: ["advised", "set_aside"] } },
      include: { sighting: true },
      orderBy: { sightingId: "asc" },
    });
    for (const { sighting, ...review } of reviews) await settle(tx, sighting.findingId, { ...sighting, review });
  });
}

async function settle(tx: Transaction, findingId: string, sighting: Reviewed): Promise<void> {
  const finding = await loadFinding(tx, findingId);
  const hasSighting = async (where: Prisma.SightingWhereInput): Promise<boolean> =>
    (await tx.sighting.findFirst({ where: { ...where, findingId }, select: { id: true } })) !== null;
  const onlyAdvises = reasonToOnlyAdvise(finding, sighting, {
    isFromSuspectRun: await hasSighting({ run: { isSuspect: true } }),
    hasUnrefutedSighting: await hasSighting({ review: { isNot: REFUTED } }),
  });

  const { sightingId, outcome, message, verdict, reasons, modelId } = sighting.review;
  if (outcome === "set_aside") {
    if (!onlyAdvises) await applyDecision(tx, finding, { status: "rejected", reason: message, by: HARNESS });
    return;
  }
  if (onlyAdvises) {
    await tx.review.update({ where: { sightingId }, data: { message: onlyAdvises } });
    return;
  }
  const status = verdict === "supported" ? "confirmed" : "rejected";
  await applyDecision(tx, finding, { status, reason: reasons ?? "", by: { kind: "model", name: modelId ?? "" } });
  await tx.review.update({
    where: { sightingId },
    data: { outcome: "settled", message: `The reviewer model ${status} this finding. A person can undo that.` },
  });
}
