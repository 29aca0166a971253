import type { Transaction } from "@/lib/db/client";
import type { Finding } from "@/lib/db/generated/client";
import type { Sighting } from "@/lib/domain/record";
import { isMoreSevere } from "./confirm-step";
import { isProvisional, returnToPending } from "./decision";
import { type SeenIn, withSighting } from "./facts";
import { loadFinding, lockFindingsOf, titled } from "./finding-row";
import { applyChange, HARNESS } from "./history";
import { createFinding, splitFingerprint } from "./new-finding";

/** Counts a sighting towards its finding, which is created if it is the first, and says where the sighting belongs. */
export async function fileFinding(
  tx: Transaction,
  run: SeenIn & { targetId: string },
  sighting: Sighting,
): Promise<{ findingId: string; mergedFromId: string | null }> {
  await lockFindingsOf(tx, run.targetId);
  const own = await findingFor(tx, run.targetId, sighting);
  const card = own.mergedIntoId ? await loadFinding(tx, own.mergedIntoId) : own;
  let finding = await tx.finding.update({ where: { id: card.id }, data: withSighting(card, run, new Date()) });

  if (finding.status === "rejected" && isProvisional(finding)) finding = await reconsider(tx, finding);
  // A preview may be of a branch that does not have the fix.
  if (finding.status === "fixed" && !run.batch.baseUrl && (await startedAfterFix(tx, finding, run)))
    finding = await regress(tx, finding, run);
  if (isMoreSevere(sighting.severity, finding.peakSeverity)) await raiseSeverity(tx, finding, sighting);
  return { findingId: card.id, mergedFromId: own.mergedIntoId && own.id };
}

async function findingFor(tx: Transaction, targetId: string, sighting: Sighting): Promise<Finding> {
  const split = splitFingerprint(sighting);
  const known = await tx.finding.findMany({ where: { targetId, fingerprint: { in: [split, sighting.fingerprint] } } });
  return known.find(({ fingerprint }) => fingerprint === split) ?? known[0] ?? createFinding(tx, targetId, sighting);
}

/** The reviewer pass rejects sightings and cannot speak for later ones. It may settle the finding again. */
function reconsider(tx: Transaction, finding: Finding): Promise<Finding> {
  const text = "It was seen again after the reviewer pass rejected it.";
  return applyChange(
    tx,
    finding,
    { status: "pending", statusBy: null },
    { kind: "status", from: "rejected", to: "pending", text, by: HARNESS },
  );
}

async function raiseSeverity(tx: Transaction, finding: Finding, { severity, title }: Sighting): Promise<Finding> {
  // A finding that was confirmed as a lesser one has not been through the high-severity confirm step.
  const isOutdated = finding.status === "rejected" || (finding.status !== "pending" && severity === "high");
  const staysDecided = finding.status !== "pending" && !isOutdated;
  const keepsTitle = staysDecided || (await tx.change.findFirst({ where: { findingId: finding.id, kind: "title" } }));
  const raised = await applyChange(
    tx,
    finding,
    { severity, peakSeverity: severity, ...(!keepsTitle && titled(title, finding)) },
    { kind: "severity", from: finding.severity, to: severity, text: "A new sighting is more severe.", by: HARNESS },
  );

  const reason = `A new sighting raised the severity from ${finding.severity} to ${severity}.`;
  return isOutdated ? returnToPending(tx, raised, reason) : raised;
}

/** A batch that was already under way may be testing the build from before the fix. */
async function startedAfterFix(tx: Transaction, { id }: Finding, { batch }: SeenIn): Promise<boolean> {
  const { createdAt } = await tx.batch.findUniqueOrThrow({ where: { id: batch.id } });
  return !(await tx.change.findFirst({
    where: { findingId: id, kind: "status", to: "fixed", createdAt: { gt: createdAt } },
  }));
}

function regress(tx: Transaction, finding: Finding, { batch }: SeenIn): Promise<Finding> {
  const text = `It was seen again${batch.commit ? ` at ${batch.commit}` : ""} after it was fixed.`;
  return applyChange(
    tx,
    finding,
    { status: "pending", statusBy: "harness", trend: "regressed" },
    { kind: "regressed", from: "fixed", to: "pending", text, by: HARNESS },
  );
}
