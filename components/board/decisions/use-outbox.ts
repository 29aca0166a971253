import { useQueryClient } from "@tanstack/react-query";
import pLimit from "p-limit";
import { useEffect, useState } from "react";
import { toast } from "sonner";
import { messageOf } from "@/lib/domain/errors";
import type { FindingStatus } from "@/lib/domain/finding";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { findingKey, QUEUES } from "../queries";
import type { LocalChange, LocalChanges } from "./local-changes";

/** Each decision's message takes the place of the last, and a refusal withdraws it. */
export const DECISION_TOAST = "decision";

export type Outcome = { id: string; finding: FindingSummary } | { id: string; error: { message: string } };

export type Request = {
  status: FindingStatus;
  /** What the reviewer did, as in "Not confirmed". */
  done: string;
  /** Kept with a refusal, so that it need not be typed again. */
  reason?: string;
  send(findings: FindingSummary[]): Promise<Outcome[]>;
};

export type Refusal = { finding: FindingSummary; done: string; reason?: string; why: string };

export type Outbox = {
  changes: LocalChanges;
  refusals: Refusal[];
  dismissRefusals(): void;
  /** Shows the new status at once, and returns the findings as they are shown. */
  post(subjects: LocalChange[], request: Request): LocalChange[];
};

function useWarningOnLeave(isNeeded: boolean): void {
  useEffect(() => {
    if (!isNeeded) return;
    const warn = (event: Event): void => event.preventDefault();
    addEventListener("beforeunload", warn);
    return () => removeEventListener("beforeunload", warn);
  }, [isNeeded]);
}

/** Sends changes of status one at a time, in the order of the keys, and takes back those that the server refuses. */
export function useOutbox(): Outbox {
  const cache = useQueryClient();
  const [changes, setChanges] = useState<LocalChanges>(new Map());
  const [refusals, setRefusals] = useState<Refusal[]>([]);
  const [inTurn] = useState(() => pLimit(1));
  // What became of each finding that was shown ahead of the server: as it was saved, or null. A change that
  // builds on one sends the saved version, or is dropped, so an undo can never undo someone else's decision.
  const [fates] = useState(() => new WeakMap<FindingSummary, FindingSummary | null>());
  useWarningOnLeave([...changes.values()].some(({ savedAt }) => !savedAt));

  function settle({ finding: shown, position }: LocalChange, saved: FindingSummary | null): void {
    const savedAt = Date.now();
    fates.set(shown, saved);
    setChanges((now) => {
      if (now.get(shown.id)?.finding !== shown) return now;
      const next = new Map(now);
      if (saved) next.set(shown.id, { finding: saved, position, savedAt });
      else next.delete(shown.id);
      return next;
    });
    void cache.invalidateQueries({ queryKey: findingKey(shown.id) });
  }

  async function deliver(
    subjects: LocalChange[],
    shown: LocalChange[],
    { send, done, reason }: Request,
  ): Promise<void> {
    const findings = subjects.flatMap(({ finding }) => (fates.has(finding) ? (fates.get(finding) ?? []) : finding));
    const outcomes: Outcome[] = await (findings.length > 0 ? send(findings) : Promise.resolve([])).catch((error) =>
      findings.map(({ id }) => ({ id, error: { message: messageOf(error) } })),
    );
    for (const change of shown) {
      const outcome = outcomes.find(({ id }) => id === change.finding.id);
      settle(change, outcome && "finding" in outcome ? outcome.finding : null);
      if (outcome && "error" in outcome) {
        toast.dismiss(DECISION_TOAST);
        setRefusals((now) => [...now, { done, reason, finding: change.finding, why: outcome.error.message }]);
      }
    }
    if (inTurn.pendingCount === 0) void cache.invalidateQueries({ queryKey: QUEUES });
  }

  function post(subjects: LocalChange[], request: Request): LocalChange[] {
    const shown = subjects.map(({ finding, position }) => ({
      finding: { ...finding, status: request.status, statusBy: "person" as const },
      position,
    }));
    setChanges((now) => new Map([...now, ...shown.map((change) => [change.finding.id, change] as const)]));
    setRefusals((now) => now.filter((refusal) => !subjects.some(({ finding }) => finding.id === refusal.finding.id)));
    void inTurn(deliver, subjects, shown, request);
    return shown;
  }

  return { changes, refusals, dismissRefusals: () => setRefusals([]), post };
}
