import type { FindingStatus } from "@/lib/domain/finding";
import type { ChangeKind, ChangeView } from "@/lib/domain/views/finding";
import { authorName } from "../wording";

const STATUS_DEEDS: Record<FindingStatus, string> = {
  pending: "Reopened",
  confirmed: "Confirmed",
  rejected: "Rejected",
  fixed: "Marked as fixed",
};

const DEEDS: Record<ChangeKind, (change: ChangeView) => string> = {
  status: ({ status }) => STATUS_DEEDS[status],
  regressed: () => "Marked as regressed",
  severity: ({ from, severity }) => `Changed from ${from} to ${severity} severity`,
  title: () => "Retitled",
  assignee: ({ to }) => (to ? `Assigned to ${to}` : "Unassigned"),
  ticket: ({ to }) => (to ? "Linked to a ticket" : "Unlinked from its ticket"),
  comment: () => "Comment",
  note: () => "Noted as intended behaviour",
  merged_into: () => "Merged into another finding",
  merged_from: () => "Another finding merged in",
  split_into: () => "A finding split off",
  split_from: () => "Split from another finding",
};

/** Holds no page or model text. */
export function describeChange(change: ChangeView): string {
  return `${DEEDS[change.kind](change)} by ${authorName(change.by)}`;
}

/** The untrusted part of an entry. */
export function detailOf({ kind, from, to, text }: ChangeView): string | null {
  if (kind === "title") return `${to}\nwas: ${from}`;
  return kind === "ticket" ? (to ?? from) : text;
}
