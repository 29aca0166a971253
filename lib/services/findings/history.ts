import type { Transaction } from "@/lib/db/client";
import type { Change, Finding, Prisma } from "@/lib/db/generated/client";
import type { AuthorKind, ChangeView } from "@/lib/domain/views/finding";
import { FINDING_SUMMARY, type FindingRow } from "./finding-row";

export type Author = { kind: AuthorKind; name: string; id?: string };
export const HARNESS: Author = { kind: "harness", name: "Walkon" };

type Entry = Pick<Change, "kind"> & Partial<Pick<Change, "from" | "to" | "text" | "otherId">> & { by: Author };

/** Adds to the history without changing the finding. Nothing updates or deletes an entry. */
export function addEntry(
  tx: Transaction,
  { id, version, status, severity }: Finding,
  { by, ...entry }: Entry,
): Promise<Change> {
  const author = { byKind: by.kind, byId: by.id, byName: by.name };
  return tx.change.create({ data: { ...entry, ...author, findingId: id, version, status, severity } });
}

/** The one way in which a finding is changed, so that each change is logged. The caller holds the lock. */
export async function applyChange(
  tx: Transaction,
  { id }: Finding,
  data: Prisma.FindingUncheckedUpdateInput,
  entry: Entry,
): Promise<FindingRow> {
  const changed = await tx.finding.update({
    where: { id },
    data: { ...data, version: { increment: 1 } },
    ...FINDING_SUMMARY,
  });
  await addEntry(tx, changed, entry);
  return changed;
}

export function toChangeView(row: Change): ChangeView {
  const { id, kind, status, severity, from, to, text, otherId } = row;
  const by = { kind: row.byKind, name: row.byName };
  return { id, kind, status, severity, from, to, text, otherId, by, createdAt: row.createdAt.toISOString() };
}
