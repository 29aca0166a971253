"use client";

import type { ReactNode } from "react";
import { cancelBatchAction } from "@/app/(app)/runs/actions";
import { NotUpdating, useLive, WHILE_LIVE_MS } from "@/components/data/live";
import { StateBadge } from "@/components/record/badges";
import { Fact, Facts } from "@/components/ui/facts";
import { Page, Section } from "@/components/ui/page";
import { RelativeTime } from "@/components/ui/relative-time";
import { counted } from "@/components/ui/wording";
import type { BatchResult } from "@/lib/domain/batch";
import type { BatchView } from "@/lib/domain/views/batch";
import { RoutesReached } from "./batch-routes";
import { WorkerWatch } from "./no-worker-notice";
import { RunActions } from "./run-actions";
import { RunRows } from "./run-rows";

const RESULTS: Record<BatchResult, string> = {
  passed: "Every run finished, and no high-severity finding is open.",
  failed: "A script failed, or a confirmed high-severity finding was seen.",
  needs_review: "A high-severity finding waits for a decision.",
  incomplete: "A run did not finish, or missed its goal after Walkon blocked an attempt.",
};

function describe({ runs, result }: BatchView): string {
  if (result) return RESULTS[result];
  const ended = runs.filter((run) => run.status === "done").length;
  if (ended < runs.length) return `${ended} of ${counted(runs.length, "run")} done.`;
  return "Every run has ended. The reviewer model is checking what was reported.";
}

export function BatchScreen({ initial }: { initial: BatchView }): ReactNode {
  const { data: batch, error } = useLive(
    `/batches/${initial.id}`,
    initial,
    ({ status }) => status !== "done" && WHILE_LIVE_MS,
  );
  const { id, runs, result } = batch;
  return (
    <Page
      title={`${batch.cast} on ${batch.target}`}
      parent={{ href: "/runs", label: "Runs" }}
      actions={<RunActions batchId={id} runs={runs} cancel={() => cancelBatchAction({ id })} />}
    >
      <NotUpdating error={error} />
      {batch.status === "queued" && <WorkerWatch />}
      <div className="card space-y-3 p-4">
        <p role="status" className="flex flex-wrap items-center gap-2">
          <StateBadge state={result ?? batch.status} />
          {describe(batch)}
        </p>
        <Facts>
          <Fact label="Started">
            <RelativeTime at={batch.createdAt} /> by {batch.startedBy}
          </Fact>
          {batch.baseUrl && <Fact label="Base URL">{batch.baseUrl}</Fact>}
          {batch.commit && <Fact label="Commit">{batch.commit}</Fact>}
        </Facts>
      </div>
      <Section title="Runs">
        <RunRows runs={runs} />
      </Section>
      <Section title="Routes reached" description="Failed steps and pages that answered with an error are left out.">
        <RoutesReached batch={batch} />
      </Section>
    </Page>
  );
}
