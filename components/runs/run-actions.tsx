"use client";

import { useMutation } from "@tanstack/react-query";
import { CircleStop, Inbox } from "lucide-react";
import type { ReactNode } from "react";
import { unwrap } from "@/components/data/unwrap";
import { Can } from "@/components/shell/can";
import { Button, ButtonLink } from "@/components/ui/button";
import type { RunSummary } from "@/lib/domain/views/run";
import type { ActionResult } from "@/lib/transport/action";

type RunActionsProps = { batchId: string; runs: RunSummary[]; cancel: () => Promise<ActionResult<unknown>> };

/** Cancel and the way to the board, for one run or for a whole batch. */
export function RunActions({ batchId, runs, cancel }: RunActionsProps): ReactNode {
  const request = useMutation({ mutationFn: () => unwrap(cancel()) });
  const live = runs.filter((run) => run.status !== "done");
  const cancelling = request.isPending || request.isSuccess || live.every((run) => run.cancelRequested);
  return (
    <>
      {live.length > 0 && (
        <Can permission="run.control">
          <Button icon={<CircleStop />} busy={cancelling} onClick={() => request.mutate()}>
            {cancelling ? "Cancelling" : "Cancel"}
          </Button>
        </Can>
      )}
      {runs.some((run) => run.sightingCount > 0) && (
        <ButtonLink href={`/board?batch=${batchId}`} variant="primary">
          <Inbox /> Review findings
        </ButtonLink>
      )}
    </>
  );
}
