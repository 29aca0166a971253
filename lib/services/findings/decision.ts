import { z } from "zod";
import type { Transaction } from "@/lib/db/client";
import type { Finding } from "@/lib/db/generated/client";
import { WalkonError } from "@/lib/domain/errors";
import { textField } from "@/lib/domain/fields";
import type { FindingStatus } from "@/lib/domain/finding";
import type { Actor } from "@/lib/domain/permissions";
import { idSchema } from "@/lib/domain/views/common";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { FINDING_SUMMARY, toFindingSummary } from "./finding-row";

export const decisionShape = {
  id: idSchema,
  reason: textField(2000).optional(),
  /** The version that the caller saw. */
  expectedVersion: z.int32().optional(),
};

type Decision = { status: FindingStatus; reason?: string; by: Actor | "harness" };

export function guardPeopleOnly(finding: Finding, actor: Actor): void {
  if (actor.kind !== "person" && (finding.severity === "high" || finding.kind === "security")) {
    throw new WalkonError("forbidden", "Only a signed-in person can decide a high-severity or security finding.");
  }
}

export function alreadyChanged({ status, severity }: Finding): WalkonError {
  const message = `This finding is already ${status}, with ${severity} severity, so nothing was changed. Look at it again.`;
  return new WalkonError("conflict", message);
}

/** The one way in which a status changes, so that each change is logged. The caller holds the finding's lock. */
export async function applyDecision(
  tx: Transaction,
  finding: Finding,
  { status, reason, by }: Decision,
): Promise<FindingSummary> {
  const version = finding.version + 1;
  const decider =
    by === "harness" ? { byKind: by, byName: "Walkon" } : { byKind: by.kind, byId: by.id, byName: by.name };
  const decision = { version, status, severity: finding.severity, reason: reason || null, ...decider };
  const row = await tx.finding.update({
    where: { id: finding.id },
    data: { status, version, decisions: { create: decision } },
    ...FINDING_SUMMARY,
  });
  return toFindingSummary(row);
}
