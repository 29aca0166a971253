import { z } from "zod";
import { db, type Transaction } from "@/lib/db/client";
import type { Finding, Sighting } from "@/lib/db/generated/client";
import { idSchema } from "@/lib/domain/views/common";
import type { SplitResult } from "@/lib/domain/views/finding";
import { defineOperation } from "../operation";
import { fieldError } from "../refusals";
import { guardPeopleOnly, mostSevere } from "./confirm-step";
import { recount } from "./facts";
import { loadFinding, lockFinding, toFindingSummary } from "./finding-row";
import { applyChange } from "./history";
import { seenShape } from "./inputs";
import { createFinding, splitFingerprint } from "./new-finding";

/**
 * Parts a sighting from a finding, with those like it and those still to come. A sighting that a merge brought goes
 * back to its own finding. The new card is pending, and the old one keeps its status and severity.
 */
export const splitFinding = defineOperation({
  permission: "finding.edit",
  input: z.strictObject({ ...seenShape, sighting: idSchema }),
  run: ({ id, expectedVersion, sighting: sightingId }, by): Promise<SplitResult> =>
    db().$transaction(async (tx) => {
      const from = await lockFinding(tx, id, expectedVersion);
      guardPeopleOnly(from, by);
      const sighting = await tx.sighting.findUnique({ where: { id: sightingId, findingId: id } });
      if (!sighting) throw fieldError("not_found", "sighting", "This finding has no such sighting.");
      const part = sighting.mergedFromId
        ? await unmerge(tx, sighting.mergedFromId, id)
        : await carve(tx, from, sighting);

      const { _max } = await tx.sighting.aggregate({ where: { findingId: part.id }, _max: { severity: true } });
      const peakSeverity = mostSevere(_max.severity ?? part.peakSeverity, part.peakSeverity);
      const severity = peakSeverity === part.peakSeverity ? part.severity : peakSeverity;
      const split = await applyChange(
        tx,
        part,
        {
          ...(await recount(tx, part)),
          mergedIntoId: null,
          status: "pending",
          statusBy: by.kind,
          severity,
          peakSeverity,
        },
        { kind: "split_from", otherId: id, text: from.title, by },
      );
      const toRest = { kind: "split_into", otherId: split.id, text: split.title, by } as const;
      const rest = await applyChange(tx, from, await recount(tx, from), toRest);
      return { from: toFindingSummary(rest), split: toFindingSummary(split) };
    }),
});

async function unmerge(tx: Transaction, mergedFromId: string, findingId: string): Promise<Finding> {
  const data = { findingId: mergedFromId, mergedFromId: null };
  await tx.sighting.updateMany({ where: { findingId, mergedFromId }, data });
  return loadFinding(tx, mergedFromId);
}

async function carve(tx: Transaction, from: Finding, sighting: Sighting): Promise<Finding> {
  const fingerprint = splitFingerprint(sighting);
  const own = await tx.sighting.findMany({
    where: { findingId: from.id, mergedFromId: null },
    select: { id: true, fingerprint: true, title: true, quote: true },
  });
  const alike = own.filter((other) => splitFingerprint(other) === fingerprint).map((other) => other.id);
  if (alike.length === own.length) {
    throw fieldError(
      "conflict",
      "sighting",
      "This finding's own sightings all say the same, so none can be told apart.",
    );
  }
  const part = await createFinding(tx, from.targetId, { ...sighting, fingerprint });
  await tx.sighting.updateMany({ where: { id: { in: alike } }, data: { findingId: part.id } });
  return part;
}
