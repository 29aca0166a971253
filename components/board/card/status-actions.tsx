import { Check, Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { Untrusted } from "@/components/record/untrusted";
import { Can } from "@/components/shell/can";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { RelativeTime } from "@/components/ui/relative-time";
import type { ChangeView, FindingSummary } from "@/lib/domain/views/finding";
import { DecisionButtons } from "../decisions/decision-buttons";
import type { Decisions } from "../decisions/use-decisions";
import { KeyButton } from "../key-button";
import { describeChange } from "./describe-change";
import { NoteButton } from "./note-button";

type StatusActionsProps = { finding: FindingSummary; history: ChangeView[]; decisions: Decisions; hasKeys: boolean };

/** Says who decided, which is also how a second reviewer learns of it, and why Walkon reopened a finding. */
function StatusNotice({ change }: { change: ChangeView }): ReactNode {
  const title = (
    <>
      {describeChange(change)} <RelativeTime at={change.createdAt} />
    </>
  );
  return (
    <Notice tone={change.status === "pending" ? "warning" : "neutral"} title={title}>
      {/* The model's reasons have a frame of their own. */}
      {change.text && change.by.kind !== "model" && <Untrusted text={change.text} className="line-clamp-4" />}
    </Notice>
  );
}

export function StatusActions({ finding, history, decisions, hasKeys }: StatusActionsProps): ReactNode {
  const { status, statusBy } = finding;
  const last = history.find(({ kind }) => kind === "status" || kind === "regressed");
  const cause = last?.status === status && (status !== "pending" || last.by.kind === "harness") ? last : undefined;
  // A person can agree with the reviewer pass or overrule it, without reopening first.
  const isUndecided = status === "pending" || statusBy === "model" || statusBy === "harness";
  return (
    <div className="space-y-2 empty:hidden">
      {cause && <StatusNotice change={cause} />}
      <Can permission="finding.decide">
        {isUndecided && (
          <DecisionButtons
            hasKeys={hasKeys}
            confirmAsks={finding.needsAcknowledgement}
            onConfirm={() => decisions.confirm(finding)}
            onReject={() => decisions.reject([finding])}
          />
        )}
        {status !== "pending" && (
          <div className="flex flex-wrap gap-2">
            <KeyButton command="reopen" icon={<Undo2 />} onClick={() => decisions.reopen(finding)}>
              Reopen
            </KeyButton>
            {status === "confirmed" && (
              <Button icon={<Check />} onClick={() => decisions.markFixed(finding)}>
                Mark as fixed
              </Button>
            )}
            {status === "rejected" && cause?.by.kind === "person" && (
              <Can permission="target.write">
                <NoteButton finding={finding} reason={cause.text ?? ""} />
              </Can>
            )}
          </div>
        )}
      </Can>
    </div>
  );
}
