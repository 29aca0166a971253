import type { Transaction } from "@/lib/db/client";
import type { Finding, Sighting } from "@/lib/db/generated/client";
import { foldNumbers, shortHash } from "@/lib/domain/fingerprint";
import { oneLine } from "@/lib/text/shorten";
import { titled } from "./finding-row";

type Report = Pick<Sighting, "fingerprint" | "title" | "kind" | "severity" | "symptom" | "route" | "locus">;

export function createFinding(tx: Transaction, targetId: string, report: Report): Promise<Finding> {
  const { fingerprint, title, kind, severity, symptom, route, locus } = report;
  const fields = { targetId, fingerprint, kind, severity, peakSeverity: severity, symptom, route, locus };
  return tx.finding.create({ data: { ...fields, ...titled(title, report) } });
}

/** Tells apart sightings that share a fingerprint, by what they quote. A split files its finding under this one. */
export function splitFingerprint(sighting: { fingerprint: string; title: string; quote?: string | null }): string {
  return shortHash(sighting.fingerprint, foldNumbers(oneLine(sighting.quote ?? sighting.title)).toLowerCase());
}
