import type { Transaction } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import type { Symptom } from "@/lib/domain/finding";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { found } from "../refusals";

export const FINDING_SUMMARY = {
  include: { target: { select: { slug: true } } },
} as const satisfies Prisma.FindingDefaultArgs;
export type FindingRow = Prisma.FindingGetPayload<typeof FINDING_SUMMARY>;

export function toFindingSummary(row: FindingRow): FindingSummary {
  return {
    id: row.id,
    target: row.target.slug,
    title: row.title,
    kind: row.kind,
    severity: row.severity,
    symptom: row.symptom as Symptom,
    route: row.route,
    locus: row.locus,
    fingerprint: row.fingerprint,
    status: row.status,
    sightingCount: row.sightingCount,
    version: row.version,
    firstSeenAt: row.firstSeenAt.toISOString(),
    lastSeenAt: row.lastSeenAt.toISOString(),
  };
}

/** Holds off decisions and sightings until the transaction ends. */
export async function lockFinding(tx: Transaction, id: string): Promise<FindingRow> {
  await tx.$executeRaw`SELECT 1 FROM "Finding" WHERE id = ${id}::uuid FOR NO KEY UPDATE`;
  return found(await tx.finding.findUnique({ where: { id }, ...FINDING_SUMMARY }), "finding");
}
