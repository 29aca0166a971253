"use client";

import type { ReactNode } from "react";
import { cancelRunAction } from "@/app/(app)/runs/actions";
import { NotUpdating, useLive, WHILE_LIVE_MS } from "@/components/data/live";
import { StateBadge } from "@/components/record/badges";
import { StepScreenshot } from "@/components/record/step-parts";
import { Untrusted, UntrustedFrame } from "@/components/record/untrusted";
import { Page, Section } from "@/components/ui/page";
import { Rows } from "@/components/ui/rows";
import { Skeleton } from "@/components/ui/skeleton";
import type { RunView } from "@/lib/domain/views/run";
import { WorkerWatch } from "./no-worker-notice";
import { RunActions } from "./run-actions";
import { RunEvents } from "./run-events";
import { RunFacts } from "./run-facts";
import { RunSightings } from "./run-sightings";
import { RunStep } from "./run-step";
import { runProgress, runTitle } from "./run-wording";

function RunState({ run }: { run: RunView }): ReactNode {
  return (
    <div className="space-y-3">
      <p className="flex flex-wrap items-center gap-x-2.5 gap-y-1">
        <span role="status" aria-label="Run status" className="flex">
          <StateBadge state={run.outcome ?? run.status} />
        </span>
        {run.message && <Untrusted text={run.message} />}
        <span className="text-muted">{run.status === "queued" ? "Waiting for a worker." : runProgress(run)}</span>
      </p>
      {run.summary && (
        <UntrustedFrame label="The persona’s summary" author="model" prose>
          <Untrusted text={run.summary} />
        </UntrustedFrame>
      )}
    </div>
  );
}

function Steps({ run }: { run: RunView }): ReactNode {
  const isLive = run.status !== "done";
  if (!isLive && run.steps.length === 0)
    return <p className="card p-3.5 text-muted">The run ended before its first step.</p>;
  return (
    <Rows>
      {run.steps.map((step) => (
        <RunStep key={step.n} run={run} step={step} />
      ))}
      {isLive && (
        <li>
          <Skeleton />
        </li>
      )}
    </Rows>
  );
}

export function RunScreen({ initial }: { initial: RunView }): ReactNode {
  const { data: run, error } = useLive(
    `/runs/${initial.id}`,
    initial,
    ({ status }) => status !== "done" && WHILE_LIVE_MS,
  );
  const stepNumbers = new Set<number | undefined>(run.steps.map((step) => step.n));
  const looseEvents = run.events.filter((event) => !stepNumbers.has(event.step));
  const latest = run.status === "running" && run.steps.findLast((step) => step.hasScreenshot);
  return (
    <Page
      title={runTitle(run)}
      parent={{ href: "/runs", label: "Runs" }}
      actions={<RunActions batchId={run.batchId} runs={[run]} cancel={() => cancelRunAction({ id: run.id })} />}
    >
      <NotUpdating error={error} />
      {run.status === "queued" && <WorkerWatch />}
      <RunState run={run} />
      <div className="grid items-start gap-6 xl:grid-cols-[minmax(0,1fr)_20rem]">
        <div className="min-w-0 space-y-6 xl:order-last">
          {latest && (
            <Section title={`Now at step ${latest.n}`}>
              <StepScreenshot runId={run.id} step={latest} />
            </Section>
          )}
          <Section title="Details">
            <RunFacts run={run} />
          </Section>
          <Section title="Sightings">
            <RunSightings run={run} />
          </Section>
        </div>
        <Section title="Steps">
          <RunEvents target={run.target} events={looseEvents} />
          <Steps run={run} />
        </Section>
      </div>
    </Page>
  );
}
