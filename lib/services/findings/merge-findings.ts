import { z } from "zod";
import { db } from "@/lib/db/client";
import type { Finding } from "@/lib/db/generated/client";
import { idSchema } from "@/lib/domain/views/common";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { defineOperation } from "../operation";
import { fieldError } from "../refusals";
import { guardPeopleOnly, isMoreSevere, mostSevere, needsAcknowledgement } from "./confirm-step";
import { isProvisional, returnToPending } from "./decision";
import { recount } from "./facts";
import { loadFinding, lockFinding, toFindingSummary } from "./finding-row";
import { applyChange } from "./history";
import { seenShape, versionField } from "./inputs";

/** Moves a finding's sightings, and those still to come, to another finding. */
export const mergeFindings = defineOperation({
  permission: "finding.edit",
  input: z.strictObject({ ...seenShape, into: idSchema, intoVersion: versionField }),
  run: (input, by): Promise<FindingSummary> =>
    db().$transaction(async (tx) => {
      const source = await lockFinding(tx, input.id, input.expectedVersion);
      guardMergeable(source, await loadFinding(tx, input.into));
      const into = await lockFinding(tx, input.into, input.intoVersion);
      guardPeopleOnly(source, by);
      guardPeopleOnly(into, by);

      const { id } = source;
      await tx.sighting.updateMany({ where: { findingId: id, mergedFromId: null }, data: { mergedFromId: id } });
      await tx.sighting.updateMany({ where: { findingId: id }, data: { findingId: into.id } });
      await tx.finding.updateMany({ where: { mergedIntoId: id }, data: { mergedIntoId: into.id } });
      const toSource = { kind: "merged_into", otherId: into.id, text: into.title, by } as const;
      await applyChange(tx, source, { mergedIntoId: into.id }, toSource);

      const data = {
        ...(await recount(tx, { id: into.id, trend: source.trend === "regressed" ? source.trend : into.trend })),
        severity: mostSevere(source.severity, into.severity),
        peakSeverity: mostSevere(source.peakSeverity, into.peakSeverity),
        // Where people have had a say in either, the reviewer model must not settle the two.
        statusBy:
          [into, source].find((finding) => finding.statusBy && !isProvisional(finding))?.statusBy ?? into.statusBy,
        assigneeId: into.assigneeId ?? source.assigneeId,
        ticketUrl: into.ticketUrl ?? source.ticketUrl,
      };
      const merged = await applyChange(tx, into, data, { kind: "merged_from", otherId: id, text: source.title, by });
      if (statusCovers(into, source)) return toFindingSummary(merged);
      const reason = `It was ${into.status}, which does not cover the ${source.status} ${source.peakSeverity}-severity finding that was merged into it.`;
      return toFindingSummary(await returnToPending(tx, merged, reason));
    }),
});

function guardMergeable(source: Finding, into: Finding): void {
  if (source.id === into.id) throw fieldError("invalid_input", "into", "Choose another finding.");
  if (source.targetId !== into.targetId)
    throw fieldError("invalid_input", "into", "Choose a finding of the same target.");
  if ((source.kind === "security") !== (into.kind === "security")) {
    throw fieldError("invalid_input", "into", "A security finding merges only with another security finding.");
  }
}

/** Whether the decision on `into` also holds for the finding that joins it. */
function statusCovers(into: Finding, source: Finding): boolean {
  if (into.status === "pending") return true;
  const isSame = source.status === into.status;
  const isOpenOrSame = isSame || source.status === "pending";
  if (into.status === "rejected") return isOpenOrSame && !isMoreSevere(source.peakSeverity, into.peakSeverity);
  if (needsAcknowledgement(source)) return isSame && needsAcknowledgement(into);
  return into.status === "confirmed" ? isOpenOrSame : isSame;
}
