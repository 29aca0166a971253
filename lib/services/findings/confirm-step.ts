// What keeps a high-severity finding from being confirmed without a person's look at its evidence.
import type { Finding } from "@/lib/db/generated/client";
import { WalkonError } from "@/lib/domain/errors";
import { type Severity, severityRank } from "@/lib/domain/finding";
import type { Actor } from "@/lib/domain/permissions";

export function needsAcknowledgement({ peakSeverity }: Pick<Finding, "peakSeverity">): boolean {
  return peakSeverity === "high";
}

export function isForPeopleOnly(finding: Pick<Finding, "peakSeverity" | "kind">): boolean {
  return needsAcknowledgement(finding) || finding.kind === "security";
}

export function guardPeopleOnly(finding: Finding, actor: Actor): void {
  if (actor.kind !== "person" && isForPeopleOnly(finding)) {
    throw new WalkonError("forbidden", "Only a signed-in person can do this to a high-severity or security finding.");
  }
}

export function isMoreSevere(severity: Severity, than: Severity): boolean {
  return severityRank(severity) > severityRank(than);
}

export function mostSevere(a: Severity, b: Severity): Severity {
  return isMoreSevere(a, b) ? a : b;
}
