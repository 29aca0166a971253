import { type ReactNode, useRef, useState } from "react";
import { toast } from "sonner";
import { counted, sentenceCase } from "@/components/ui/wording";
import type { FindingStatus } from "@/lib/domain/finding";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { KeyHint } from "../key-button";
import { useKey } from "../keys";
import { ConfirmDialog } from "./confirm-dialog";
import type { LocalChange } from "./local-changes";
import { RejectDialog } from "./reject-dialog";
import { ACKNOWLEDGED_CONFIRMATION, decision, REOPENING, rejectionWithNote, undoing } from "./requests";
import { DECISION_TOAST, type Outbox, type Request } from "./use-outbox";

export type Decisions = {
  /** Goes through the confirm step where the finding needs it. */
  confirm(finding: FindingSummary): void;
  /** The server leaves out those that need the confirm step. */
  confirmAll(findings: FindingSummary[]): void;
  reject(findings: FindingSummary[]): void;
  reopen(finding: FindingSummary): void;
  markFixed(finding: FindingSummary): void;
  dialog: ReactNode;
};

type Board = { queue: FindingSummary[]; onDecided(ids: string[]): void; onUndone(id: string): void };

/** A dialog keeps its findings as they were on opening, so that it cannot overturn a decision made meanwhile. */
type Question = { confirm: FindingSummary } | { reject: FindingSummary[] };

type Undoable = { changes: LocalChange[]; backTo: FindingStatus };

export function useDecisions(outbox: Outbox, { queue, onDecided, onUndone }: Board): Decisions {
  const [question, ask] = useState<Question>();
  const undoable = useRef<Undoable[]>([]);

  function undo(): void {
    const last = undoable.current.pop();
    if (last?.changes[0]) {
      outbox.post(last.changes, undoing(last.backTo));
      onUndone(last.changes[0].finding.id);
    }
    toast(last ? "Undone" : "Nothing to undo", { id: DECISION_TOAST, action: undefined });
  }
  useKey("undo", undo);

  function decide(findings: FindingSummary[], request: Request): void {
    const ids = findings.map(({ id }) => id);
    const subjects = findings.map((finding) => ({ finding, position: queue.findIndex(({ id }) => id === finding.id) }));
    const changes = outbox.post(subjects, request);
    // The server undoes only the latest decision on a finding.
    const others = undoable.current.filter(
      (earlier) => !earlier.changes.some(({ finding }) => ids.includes(finding.id)),
    );
    undoable.current = [...others, { changes, backTo: findings[0]?.status ?? "pending" }];
    ask(undefined);
    if (request !== REOPENING) onDecided(ids);
    const label = (
      <span className="flex items-center gap-1.5">
        Undo <KeyHint command="undo" />
      </span>
    );
    const done = ids.length > 1 ? `${counted(ids.length, "finding")} ${request.done}` : sentenceCase(request.done);
    toast(done, { id: DECISION_TOAST, action: { label, onClick: undo } });
  }

  function dialogFor(asked: Question): ReactNode {
    const onClose = (): void => ask(undefined);
    if ("confirm" in asked) {
      const onConfirm = (): void => decide([asked.confirm], ACKNOWLEDGED_CONFIRMATION);
      return <ConfirmDialog finding={asked.confirm} onConfirm={onConfirm} onClose={onClose} />;
    }
    return (
      <RejectDialog
        findings={asked.reject}
        unsavedReason={outbox.refusals.find(({ finding }) => finding.id === asked.reject[0]?.id)?.reason}
        onReject={({ reason, asNote }) =>
          decide(asked.reject, asNote ? rejectionWithNote(reason) : decision("rejected", reason))
        }
        onClose={onClose}
      />
    );
  }

  return {
    confirm: (finding) =>
      finding.needsAcknowledgement ? ask({ confirm: finding }) : decide([finding], decision("confirmed")),
    confirmAll: (findings) => decide(findings, decision("confirmed")),
    reject: (findings) => ask({ reject: findings }),
    reopen: (finding) => decide([finding], REOPENING),
    markFixed: (finding) => decide([finding], decision("fixed")),
    dialog: question && dialogFor(question),
  };
}
