import Link from "next/link";
import type { ReactNode } from "react";
import { Untrusted, UntrustedFrame } from "@/components/record/untrusted";
import { Can } from "@/components/shell/can";
import { Notice } from "@/components/ui/notice";
import type { RunView, StepSummary } from "@/lib/domain/views/run";

/** What a step's one line cannot say, for the tools that need more. */
export function StepNotes({ run, step }: { run: RunView; step: StepSummary }): ReactNode {
  if (step.tool === "evaluate") {
    return (
      <UntrustedFrame label="Code" author="model">
        <Untrusted text={String(step.input.code)} />
      </UntrustedFrame>
    );
  }
  if (step.tool !== "sign_in") return null;
  return (
    <Notice tone="warning" title="The persona never started">
      Walkon does not try a failed sign-in again, since that could lock the account.{" "}
      <Can permission="target.write">
        <Link href={`/targets/${run.target}/edit`} className="link">
          Check the target’s sign-in
        </Link>
      </Can>
    </Notice>
  );
}
