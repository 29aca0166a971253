import { toast } from "sonner";
import {
  decideFindingAction,
  decideFindingsAction,
  noteAsIntendedAction,
  reopenFindingAction,
  undoDecisionAction,
} from "@/app/(app)/board/actions";
import { unwrap } from "@/components/data/unwrap";
import { messageOf } from "@/lib/domain/errors";
import type { FindingStatus } from "@/lib/domain/finding";
import type { FindingSummary } from "@/lib/domain/views/finding";
import type { ActionResult } from "@/lib/transport/action";
import { type Seen, seen } from "../seen";
import type { Request } from "./use-outbox";

function oneByOne(action: (finding: Seen) => Promise<ActionResult<FindingSummary>>): Request["send"] {
  return (findings) =>
    Promise.all(
      findings.map(({ id, version }) =>
        unwrap(action(seen({ id, version }))).then(
          (finding) => ({ id, finding }),
          (error) => ({ id, error: { message: messageOf(error) } }),
        ),
      ),
    );
}

export function decision(status: Exclude<FindingStatus, "pending">, reason?: string): Request {
  return {
    status,
    reason,
    done: status === "fixed" ? "marked as fixed" : status,
    send: async (findings) =>
      (await unwrap(decideFindingsAction({ findings: findings.map(seen), status, reason }))).items,
  };
}

/** Only the confirm step sends this. */
export const ACKNOWLEDGED_CONFIRMATION: Request = {
  ...decision("confirmed"),
  send: oneByOne((finding) => decideFindingAction({ ...finding, status: "confirmed", acknowledged: true })),
};

/** The rejection stands even where the note is refused. */
export function rejectionWithNote(reason: string): Request {
  return {
    ...decision("rejected", reason),
    send: oneByOne(async (finding) => {
      const rejected = await decideFindingAction({ ...finding, status: "rejected", reason });
      if (rejected.ok) {
        await unwrap(noteAsIntendedAction({ id: finding.id, note: reason })).catch((error) =>
          toast.error(`Rejected, but no note was added. ${messageOf(error)}`),
        );
      }
      return rejected;
    }),
  };
}

export const REOPENING: Request = { status: "pending", done: "reopened", send: oneByOne(reopenFindingAction) };

export function undoing(backTo: FindingStatus): Request {
  return { status: backTo, done: "undone", send: oneByOne(undoDecisionAction) };
}
