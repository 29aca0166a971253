"use client";

import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { DecisionButtons } from "../decisions/decision-buttons";
import type { Decisions } from "../decisions/use-decisions";
import type { Refusal } from "../decisions/use-outbox";
import { KeyButton } from "../key-button";
import { QueueCard } from "./queue-card";
import type { QueueState } from "./use-queue";
import type { Ticks } from "./use-ticks";

type QueueProps = {
  queue: QueueState;
  openId: string;
  /** Unset where there is no bulk decision. */
  ticks?: Ticks;
  decisions: Decisions;
  refusals: Refusal[];
  onOpen: (id: string) => void;
};

function BulkBar({ ticks, decisions }: { ticks: Ticks; decisions: Decisions }): ReactNode {
  return (
    <fieldset
      aria-label="Selected findings"
      className="sticky bottom-0 mt-auto min-w-0 space-y-1.5 border-t bg-surface px-3 pt-1.5 pb-3"
    >
      <div className="flex items-center justify-between">
        <p role="status" className="font-medium">
          {ticks.ticked.length} selected
        </p>
        <KeyButton command="selectNone" variant="ghost" size="small" onClick={ticks.clear}>
          Select none
        </KeyButton>
      </div>
      <DecisionButtons
        hasKeys
        onConfirm={() => decisions.confirmAll(ticks.ticked)}
        onReject={() => decisions.reject(ticks.ticked)}
      />
    </fieldset>
  );
}

export function Queue({
  queue: { findings, more },
  openId,
  ticks,
  decisions,
  refusals,
  onOpen,
}: QueueProps): ReactNode {
  const tickedIds = new Set(ticks?.ticked.map(({ id }) => id));
  const refusedIds = new Set(refusals.map(({ finding }) => finding.id));
  return (
    <>
      <ul>
        {findings.map((finding) => (
          <QueueCard
            key={finding.id}
            finding={finding}
            isOpen={finding.id === openId}
            wasRefused={refusedIds.has(finding.id)}
            tick={ticks && { checked: tickedIds.has(finding.id), onChange: () => ticks.toggle(finding) }}
            onOpen={() => onOpen(finding.id)}
          />
        ))}
      </ul>
      {findings.length === 0 && <p className="p-3.5 text-muted">The queue is empty.</p>}
      {more && (
        <div className="p-3">
          <Button className="w-full" busy={more.isLoading} onClick={() => more.load()}>
            Show more
          </Button>
        </div>
      )}
      {ticks && tickedIds.size > 0 && <BulkBar ticks={ticks} decisions={decisions} />}
    </>
  );
}
