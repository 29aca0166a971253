import type { Transaction } from "@/lib/db/client";
import type { Finding } from "@/lib/db/generated/client";
import type { FindingStatus } from "@/lib/domain/finding";
import type { FindingRow } from "./finding-row";
import { type Author, applyChange, HARNESS } from "./history";

type Decision = { status: FindingStatus; reason?: string; by: Author };

/** Decided by the reviewer pass, which no person or token has had a say in yet. */
export function isProvisional({ status, statusBy }: Pick<Finding, "status" | "statusBy">): boolean {
  return statusBy === "model" || (statusBy === "harness" && status === "rejected");
}

export async function applyDecision(
  tx: Transaction,
  finding: Finding,
  { status, reason, by }: Decision,
): Promise<FindingRow> {
  if (by.kind === "person") await noteAgreement(tx, finding, status);
  const trend = status === "fixed" && finding.trend === "regressed" ? "ongoing" : finding.trend;
  const entry = { kind: "status", from: finding.status, to: status, text: reason || null, by } as const;
  return applyChange(tx, finding, { status, statusBy: by.kind, trend }, entry);
}

/** For a decision that was made on less than is now known. */
export function returnToPending(tx: Transaction, finding: Finding, reason: string): Promise<FindingRow> {
  return applyDecision(tx, finding, { status: "pending", reason, by: HARNESS });
}

async function noteAgreement(tx: Transaction, finding: Finding, status: FindingStatus): Promise<void> {
  const review = await tx.review.findFirst({
    where: { sighting: { findingId: finding.id }, verdict: { in: ["supported", "unsupported"] } },
    orderBy: { createdAt: "desc" },
  });
  if (!review) return;
  // Undoing the model's decision is disagreeing with it, and undoing one's own takes the answer back.
  const onUndo = finding.statusBy === "model" ? false : null;
  const personAgreed = status === "pending" ? onUndo : (status === "rejected") === (review.verdict === "unsupported");
  await tx.review.update({ where: { sightingId: review.sightingId }, data: { personAgreed } });
}
