import type { Transaction } from "@/lib/db/client";
import { foldNumbers } from "@/lib/domain/fingerprint";
import { eventSchema } from "@/lib/domain/record";
import { returnToPending } from "./decision";
import { loadFinding, lockFindingsOf } from "./finding-row";

const EARLIER_RUNS = 50;

async function injectionsIn(tx: Transaction, runIds: string[]): Promise<Set<string>> {
  const rows = await tx.event.findMany({
    where: { runId: { in: runIds }, data: { path: ["confidence"], equals: "high" } },
  });
  return new Set(rows.map(({ data }) => foldNumbers(eventSchema.parse(data).untrustedExtract ?? "")));
}

/** A run has one security finding, known by its first hit. A decision on it must not silence other text that the run met. */
export async function reopenForNewInjection(tx: Transaction, runId: string): Promise<void> {
  const sighting = await tx.sighting.findFirst({
    where: { runId, kind: "security" },
    include: { run: { select: { targetId: true } } },
  });
  if (!sighting) return;
  await lockFindingsOf(tx, sighting.run.targetId);
  const finding = await loadFinding(tx, sighting.findingId);
  if (finding.status !== "rejected") return;
  const earlier = await tx.sighting.findMany({
    where: { findingId: finding.id, runId: { not: runId } },
    orderBy: { id: "desc" },
    take: EARLIER_RUNS,
  });
  if (earlier.length === 0) return;
  const known = await injectionsIn(
    tx,
    earlier.map((each) => each.runId),
  );
  const hasNew = [...(await injectionsIn(tx, [runId]))].some((extract) => !known.has(extract));
  if (hasNew) await returnToPending(tx, finding, "A later run met text that the earlier ones did not.");
}
