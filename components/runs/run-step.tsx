"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { read } from "@/components/data/api";
import { Observation, Problems, StepHeading, StepScreenshot, Thought } from "@/components/record/step-parts";
import { Disclosure } from "@/components/ui/disclosure";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import type { RunView, StepSummary, StepView } from "@/lib/domain/views/run";
import { RunEvents } from "./run-events";
import { StepNotes } from "./step-notes";

function ObservationOnDemand({ runId, n }: { runId: string; n: number }): ReactNode {
  const [open, setOpen] = useState(false);
  const path = `/runs/${runId}/steps/${n}`;
  const { data, error } = useQuery({ queryKey: [path], queryFn: () => read<StepView>(path), enabled: open });
  const waiting = error ? <Notice tone="danger">{error.message}</Notice> : <Skeleton />;
  return (
    <Disclosure summary="Observation" onToggle={setOpen}>
      {open && (data ? <Observation step={data} /> : waiting)}
    </Disclosure>
  );
}

export function RunStep({ run, step }: { run: RunView; step: StepSummary }): ReactNode {
  return (
    <li id={`step-${step.n}`} className="grid items-start gap-3.5 p-3.5 sm:grid-cols-[13rem_minmax(0,1fr)]">
      <StepScreenshot runId={run.id} step={step} />
      <div className="min-w-0 space-y-2">
        <StepHeading step={step} />
        <Thought step={step} />
        <StepNotes run={run} step={step} />
        <Problems problems={step.problems} />
        <RunEvents target={run.target} events={run.events.filter((event) => event.step === step.n)} />
        <ObservationOnDemand runId={run.id} n={step.n} />
      </div>
    </li>
  );
}
