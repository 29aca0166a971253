import { z } from "zod";
import { db } from "@/lib/db/client";
import type { Change } from "@/lib/db/generated/client";
import { idSchema } from "@/lib/domain/views/common";
import type { FindingView, ReviewView } from "@/lib/domain/views/finding";
import { defineOperation } from "../operation";
import { duplicatesOf } from "./duplicates";
import { evidenceOf } from "./evidence";
import { loadFinding, toFindingSummary } from "./finding-row";
import { toChangeView } from "./history";
import { FINDING_SIGHTING, toFindingSighting, toReviewView } from "./sighting-row";

const RECENT_SIGHTINGS = 20;

/** The id of a merged finding gives the finding that it went into, so old links keep working. */
export const getFinding = defineOperation({
  permission: "read",
  input: z.object({ id: idSchema, sighting: idSchema.optional() }),
  async run({ id, sighting }): Promise<FindingView> {
    const asked = await loadFinding(db(), id);
    const finding = asked.mergedIntoId ? await loadFinding(db(), asked.mergedIntoId) : asked;
    const where = { findingId: finding.id };
    const [evidence, sightings, review, duplicates, merged, history] = await Promise.all([
      evidenceOf(finding.id, sighting),
      db().sighting.findMany({ where, orderBy: { id: "desc" }, take: RECENT_SIGHTINGS, ...FINDING_SIGHTING }),
      latestReview(finding.id, finding.verdict !== null),
      duplicatesOf(finding),
      mergedInto(finding.id),
      historyOf(finding.id),
    ]);
    return {
      ...toFindingSummary(finding),
      evidence,
      sightings: sightings.map(toFindingSighting),
      review,
      duplicates,
      merged,
      history: history.map(toChangeView),
    };
  },
});

/** With what people wrote on the findings that were merged into it, which have no card of their own any more. */
async function historyOf(findingId: string): Promise<Change[]> {
  const own = await db().change.findMany({ where: { findingId }, orderBy: [{ version: "desc" }, { id: "desc" }] });
  const mergedIds = own.flatMap(({ kind, otherId }) => (kind === "merged_from" && otherId ? otherId : []));
  if (mergedIds.length === 0) return own;
  const written = await db().change.findMany({
    where: {
      findingId: { in: mergedIds },
      finding: { mergedIntoId: findingId },
      byKind: { in: ["person", "token"] },
      kind: { in: ["comment", "status"] },
      text: { not: null },
    },
  });
  // A decision there is a remark here, and must not pass for this finding's own.
  const remarks = written.map(
    (change): Change =>
      change.kind === "comment"
        ? change
        : { ...change, kind: "comment", text: `Marked a merged finding ${change.to}: ${change.text}` },
  );
  return [...own, ...remarks].sort((a, b) => b.createdAt.getTime() - a.createdAt.getTime());
}

async function latestReview(findingId: string, hasVerdict: boolean): Promise<ReviewView | null> {
  const review = await db().review.findFirst({
    where: { sighting: { findingId }, verdict: hasVerdict ? { not: null } : undefined },
    orderBy: { createdAt: "desc" },
  });
  return review && toReviewView(review);
}

function mergedInto(findingId: string): Promise<FindingView["merged"]> {
  return db().$queryRaw`
    SELECT DISTINCT ON (merged.id) merged.id, merged.title, sighting.id AS "sightingId"
    FROM "Sighting" sighting JOIN "Finding" merged ON merged.id = sighting."mergedFromId"
    WHERE sighting."findingId" = ${findingId}::uuid
    ORDER BY merged.id, sighting.id`;
}
