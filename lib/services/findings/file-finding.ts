import type { Transaction } from "@/lib/db/client";
import type { Finding } from "@/lib/db/generated/client";
import { severityRank } from "@/lib/domain/finding";
import type { Sighting } from "@/lib/domain/record";
import { applyDecision } from "./decision";

/** Counts a sighting towards its finding, which is created if it is the first, and gives the finding's id. */
export async function fileFinding(tx: Transaction, targetId: string, sighting: Sighting): Promise<string> {
  const { fingerprint, title, kind, severity, symptom, route, locus } = sighting;
  await tx.finding.createMany({
    data: { targetId, fingerprint, title, kind, severity, symptom, route, locus },
    skipDuplicates: true,
  });
  // This also locks the row, so what it returns holds until the transaction ends.
  const finding = await tx.finding.update({
    where: { targetId_fingerprint: { targetId, fingerprint } },
    data: { sightingCount: { increment: 1 }, lastSeenAt: new Date() },
  });
  if (severityRank(severity) > severityRank(finding.severity)) await raiseSeverity(tx, finding, sighting);
  return finding.id;
}

async function raiseSeverity(tx: Transaction, { id, severity: was }: Finding, sighting: Sighting): Promise<void> {
  const { severity, title } = sighting;
  const raised = await tx.finding.update({ where: { id }, data: { severity, title, version: { increment: 1 } } });
  // A finding that was confirmed as a lesser one has not been through the high-severity confirm step.
  if (raised.status === "rejected" || (raised.status === "confirmed" && severity === "high")) {
    const reason = `A new sighting raised the severity from ${was} to ${severity}.`;
    await applyDecision(tx, raised, { status: "pending", reason, by: "harness" });
  }
}
