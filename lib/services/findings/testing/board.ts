import { db } from "@/lib/db/client";
import type { Actor } from "@/lib/domain/permissions";
import type { Sighting } from "@/lib/domain/record";
import { recordSighting } from "@/lib/services/runs/record";
import { actor, sighting } from "@/lib/services/testing/fixtures";
import { decideFinding } from "../decide-finding";
import { getFinding } from "../get-finding";
import { mergeFindings } from "../merge-findings";

export const reviewer = actor("reviewer");
export const token = actor("admin", "token");

export const read = (id: string) => getFinding(reviewer, { id });

/** The finding's id and present version, as an operation takes them. */
export async function seen(id: string) {
  return { id, expectedVersion: (await db().finding.findUniqueOrThrow({ where: { id } })).version };
}

/** Records a sighting and gives the id of its finding. */
export async function file({ runId }: { runId: string }, fields: Partial<Sighting> = {}) {
  await recordSighting(runId, sighting(fields));
  return (await db().sighting.findFirstOrThrow({ where: { runId }, orderBy: { id: "desc" } })).findingId;
}

/** Brings a pending finding to a status as a person would. */
export async function bringTo(id: string, status: string) {
  if (status === "pending") return;
  const first = status === "rejected" ? status : "confirmed";
  await decideFinding(reviewer, { id, status: first, reason: "Because.", acknowledged: true });
  if (status === "fixed") await decideFinding(reviewer, { id, status });
}

export async function merge(id: string, into: string, who: Actor = reviewer) {
  return mergeFindings(who, { ...(await seen(id)), into, intoVersion: (await seen(into)).expectedVersion });
}
