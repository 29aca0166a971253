"use client";

import { useMutation } from "@tanstack/react-query";
import { Undo2 } from "lucide-react";
import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import type { FindingView } from "@/lib/domain/views/finding";
import { ConfirmDialog, RejectDialog } from "./decision-dialogs";
import { KeyButton } from "./key-button";
import type { Decisions } from "./use-decisions";

/** A dialog keeps the finding as it was on opening, so that it cannot overturn a decision made meanwhile. */
type Asking = { Dialog: typeof ConfirmDialog; finding: FindingView };

export function DecisionButtons({ finding, decisions }: { finding: FindingView; decisions: Decisions }): ReactNode {
  const [asking, setAsking] = useState<Asking>();
  const confirm = useMutation({ mutationFn: () => decisions.decide(finding, { status: "confirmed" }) });
  const reopen = useMutation({ mutationFn: () => decisions.reopen(finding) });
  const isHigh = finding.severity === "high";
  return (
    <div className="flex gap-2">
      {finding.status === "pending" ? (
        <>
          <KeyButton
            command="confirm"
            variant="primary"
            className="flex-1"
            busy={confirm.isPending}
            onClick={() => (isHigh ? setAsking({ Dialog: ConfirmDialog, finding }) : confirm.mutate())}
          >
            {isHigh ? "Confirm…" : "Confirm"}
          </KeyButton>
          <KeyButton
            command="reject"
            className="flex-1"
            disabled={confirm.isPending}
            onClick={() => setAsking({ Dialog: RejectDialog, finding })}
          >
            Reject…
          </KeyButton>
        </>
      ) : (
        <Button icon={<Undo2 />} busy={reopen.isPending} onClick={() => reopen.mutate()}>
          Reopen
        </Button>
      )}
      {asking && (
        <asking.Dialog finding={asking.finding} decide={decisions.decide} onClose={() => setAsking(undefined)} />
      )}
    </div>
  );
}
