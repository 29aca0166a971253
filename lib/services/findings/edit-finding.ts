import { z } from "zod";
import { db, type Transaction } from "@/lib/db/client";
import { requiredText } from "@/lib/domain/fields";
import { type Severity, severitySchema } from "@/lib/domain/finding";
import type { Actor } from "@/lib/domain/permissions";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { oneLine } from "@/lib/text/shorten";
import { defineOperation } from "../operation";
import { guardPeopleOnly, mostSevere } from "./confirm-step";
import { returnToPending } from "./decision";
import { type FindingRow, lockFinding, titled, toFindingSummary } from "./finding-row";
import { applyChange } from "./history";
import { seenShape } from "./inputs";

export const editFinding = defineOperation({
  permission: "finding.edit",
  input: z
    .strictObject({
      ...seenShape,
      title: requiredText(200).transform(oneLine).optional(),
      severity: severitySchema.optional(),
    })
    .refine(({ title, severity }) => title || severity, "Give a title, a severity or both."),
  run: ({ id, expectedVersion, title, severity }, by): Promise<FindingSummary> =>
    db().$transaction(async (tx) => {
      let finding = await lockFinding(tx, id, expectedVersion);
      guardPeopleOnly(finding, by);
      if (title && title !== finding.title) {
        const entry = { kind: "title", from: finding.title, to: title, by } as const;
        finding = await applyChange(tx, finding, titled(title, finding), entry);
      }
      if (severity && severity !== finding.severity) finding = await setSeverity(tx, finding, severity, by);
      return toFindingSummary(finding);
    }),
});

async function setSeverity(tx: Transaction, finding: FindingRow, severity: Severity, by: Actor): Promise<FindingRow> {
  const edited = await applyChange(
    tx,
    finding,
    { severity, peakSeverity: mostSevere(severity, finding.peakSeverity) },
    { kind: "severity", from: finding.severity, to: severity, by },
  );
  const isOutdated = edited.status === "rejected" ? edited.statusBy !== "person" : edited.status !== "pending";
  if (severity !== "high" || !isOutdated) return edited;
  return returnToPending(tx, edited, `It was ${edited.status} at ${finding.severity} severity, and is now high.`);
}
