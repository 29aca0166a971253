import type { Transaction } from "@/lib/db/client";
import type { Finding, Prisma } from "@/lib/db/generated/client";
import { WalkonError } from "@/lib/domain/errors";
import type { Symptom } from "@/lib/domain/finding";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { found } from "../refusals";
import { needsAcknowledgement } from "./confirm-step";

export const FINDING_SUMMARY = {
  include: { target: { select: { slug: true } }, assignee: { select: { id: true, email: true } } },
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
    statusBy: row.statusBy,
    needsAcknowledgement: needsAcknowledgement(row),
    verdict: row.verdict,
    trend: row.trend,
    sightingCount: row.sightingCount,
    personas: row.personas,
    firstCommit: row.firstCommit,
    lastCommit: row.lastCommit,
    assignee: row.assignee && { id: row.assignee.id, name: row.assignee.email },
    ticketUrl: row.ticketUrl,
    version: row.version,
    firstSeenAt: row.firstSeenAt.toISOString(),
    lastSeenAt: row.lastSeenAt.toISOString(),
  };
}

/** The title with the text that a search looks in, which must change with it. */
export function titled(
  title: string,
  { route, locus, symptom }: Pick<Finding, "route" | "locus" | "symptom">,
): Pick<Finding, "title" | "searchText"> {
  return { title, searchText: [title, route, locus, symptom].join("\n").toLowerCase() };
}

/**
 * Holds off every other write to a target's findings until the transaction ends. A merge or a split spans several
 * rows, and one lock for them all cannot deadlock. A transaction that also writes a run does that first.
 */
export async function lockFindingsOf(tx: Transaction, targetId: string): Promise<void> {
  await tx.$executeRaw`SELECT pg_advisory_xact_lock(hashtext(${`walkon.findings.${targetId}`}))`;
}

export async function loadFinding(tx: Transaction, id: string): Promise<FindingRow> {
  return found(await tx.finding.findUnique({ where: { id }, ...FINDING_SUMMARY }), "finding");
}

/** Takes the lock, and refuses a finding that has changed since the version that the caller saw. */
export async function lockFinding(tx: Transaction, id: string, expectedVersion?: number): Promise<FindingRow> {
  const { targetId } = found(await tx.finding.findUnique({ where: { id }, select: { targetId: true } }), "finding");
  await lockFindingsOf(tx, targetId);
  const finding = await loadFinding(tx, id);
  if (finding.mergedIntoId) {
    throw new WalkonError("conflict", `This finding was merged into ${finding.mergedIntoId}, so nothing was changed.`);
  }
  if (expectedVersion !== undefined && expectedVersion !== finding.version) throw await alreadyChanged(tx, finding);
  return finding;
}

export async function alreadyChanged(
  tx: Transaction,
  { id, version, status, severity }: Finding,
): Promise<WalkonError> {
  const last = await tx.change.findFirst({ where: { findingId: id, version }, orderBy: { id: "asc" } });
  const by = last ? ` ${last.byName} changed it last.` : "";
  const message = `This finding is already ${status}, with ${severity} severity, so nothing was changed.${by} Look at it again.`;
  return new WalkonError("conflict", message);
}
