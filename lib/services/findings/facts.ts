// What a card says of its sightings. It is kept on the finding, so that a list needs no join.
import type { Transaction } from "@/lib/db/client";
import type { Finding } from "@/lib/db/generated/client";

type Facts = Pick<Finding, "trend" | "sightingCount" | "personas" | "firstBatchId" | "firstCommit" | "lastCommit"> &
  Partial<Pick<Finding, "firstSeenAt" | "lastSeenAt">>;

export const SEEN_IN = {
  select: { persona: true, batch: { select: { id: true, commit: true, baseUrl: true } } },
} as const;
export type SeenIn = { persona: string; batch: { id: string; commit: string | null; baseUrl: string | null } };

export function withSighting(facts: Facts, { persona, batch }: SeenIn, at: Date): Facts {
  const firstBatchId = facts.firstBatchId ?? batch.id;
  return {
    trend: facts.trend === "new" && batch.id !== firstBatchId ? "ongoing" : facts.trend,
    sightingCount: facts.sightingCount + 1,
    personas: [...new Set([...facts.personas, persona])],
    firstBatchId,
    firstCommit: facts.firstCommit ?? batch.commit,
    lastCommit: batch.commit ?? facts.lastCommit,
    firstSeenAt: facts.firstSeenAt ?? at,
    lastSeenAt: at,
  };
}

/** The facts worked out afresh, after sightings have moved. */
export async function recount(tx: Transaction, { id, trend }: Pick<Finding, "id" | "trend">): Promise<Facts> {
  const sightings = await tx.sighting.findMany({
    where: { findingId: id },
    select: { createdAt: true, run: SEEN_IN },
    orderBy: { id: "asc" },
  });
  const none: Facts = {
    trend: trend === "regressed" ? trend : "new",
    sightingCount: 0,
    personas: [],
    firstBatchId: null,
    firstCommit: null,
    lastCommit: null,
  };
  return sightings.reduce((facts, { run, createdAt }) => withSighting(facts, run, createdAt), none);
}
