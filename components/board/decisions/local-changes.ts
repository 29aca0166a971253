import type { FindingPage, FindingSummary } from "@/lib/domain/views/finding";

/** What this reviewer did to a finding, which the server's lists may not show yet. */
export type LocalChange = {
  finding: FindingSummary;
  /** Its place in the queue, to which an undo returns it. */
  position: number;
  /** Unset while the change is on its way. */
  savedAt?: number;
};
export type LocalChanges = ReadonlyMap<string, LocalChange>;

type Listed = Pick<FindingPage, "items" | "counts"> & { fetchedAt: number };

export function latest(finding: FindingSummary, changes: LocalChanges): FindingSummary {
  const change = changes.get(finding.id);
  return change && (!change.savedAt || change.finding.version > finding.version) ? change.finding : finding;
}

/** The queue of one status as it will be once the server has caught up. */
export function withLocalChanges(
  { items, counts, fetchedAt }: Listed,
  status: FindingSummary["status"],
  changes: LocalChanges,
): Omit<Listed, "fetchedAt"> {
  const current = items.map((item) => latest(item, changes));
  const queue = { items: current.filter((item) => item.status === status), counts: { ...counts } };
  for (const item of current) {
    queue.counts[status] -= 1;
    queue.counts[item.status] += 1;
  }
  const listed = new Set(items.map(({ id }) => id));
  const returning = [...changes.values()].filter(
    ({ finding, position, savedAt = Infinity }) =>
      finding.status === status && position >= 0 && savedAt >= fetchedAt && !listed.has(finding.id),
  );
  for (const { finding, position } of returning) queue.items.splice(position, 0, finding);
  queue.counts[status] += returning.length;
  return queue;
}
