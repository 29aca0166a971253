"use client";

import Link from "next/link";
import { type ReactNode, useState } from "react";
import { EventNotice } from "@/components/record/event-notice";
import { Observation, Problems, StepHeading, StepScreenshot, Thought } from "@/components/record/step-parts";
import { InjectionExtracts } from "@/components/record/untrusted";
import { Disclosure } from "@/components/ui/disclosure";
import { counted } from "@/components/ui/wording";
import type { Evidence } from "@/lib/domain/views/finding";
import { Filmstrip, PathList } from "./filmstrip";
import { tellingStep } from "./frames";
import { Quote } from "./quote";

/** Builds its content only once it is opened, so that moving between cards stays quick. */
function Folded({ summary, children }: { summary: string; children: ReactNode }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <Disclosure summary={summary} onToggle={setOpen}>
      {open && children}
    </Disclosure>
  );
}

export function injectionExtracts({ injections }: Evidence): string[] {
  return injections.flatMap(({ untrustedExtract }) => untrustedExtract ?? []);
}

export function EvidenceView({ evidence }: { evidence: Evidence }): ReactNode {
  const { sighting, path, steps, events, injections } = evidence;
  // A live run can cite a more telling step later, so only a person's pick is held.
  const [picked, show] = useState<number>();
  const shown = picked ?? tellingStep(evidence);
  const step = path.find(({ n }) => n === shown);
  const cited = steps.find(({ n }) => n === shown);
  const ownEvents = events.filter((event) => event.step === shown && event.kind !== "suspected_injection");
  return (
    <InjectionExtracts value={injectionExtracts(evidence)}>
      <div className="space-y-3">
        <div className="flex items-baseline justify-between gap-3">
          <h2 className="font-semibold">
            Evidence<span className="font-normal text-muted"> · {counted(sighting.steps.length, "cited step")}</span>
          </h2>
          <Link
            href={`/runs/${sighting.runId}#step-${shown}`}
            prefetch={false}
            className="font-medium text-accent hover:underline"
          >
            Open the run
          </Link>
        </div>
        {step && (
          <>
            {path.length > 1 && <Filmstrip evidence={evidence} shown={step.n} onShow={show} />}
            <StepHeading step={step} />
            <StepScreenshot
              runId={sighting.runId}
              step={step}
              outline={sighting.highlight?.step === step.n ? sighting.highlight : undefined}
            />
          </>
        )}
        <Quote evidence={evidence} shown={shown} />
        {cited && <Problems problems={cited.problems} />}
        {[...injections.filter((event) => event.step === shown), ...ownEvents].map((event, index) => (
          <EventNotice key={index} event={event} />
        ))}
        {cited && <Thought step={cited} />}
        <div className="space-y-1">
          {cited && (
            <Folded summary={cited.hiddenText ? "Observation and hidden text" : "Observation"}>
              <Observation step={cited} />
            </Folded>
          )}
          {step && path.length > 1 && (
            <Folded summary={`Path of ${counted(path.length, "step")}`}>
              <PathList evidence={evidence} shown={step.n} onShow={show} />
            </Folded>
          )}
          {injections.some((event) => event.step !== shown) && (
            <Folded summary="Suspected injections elsewhere in this run">
              <div className="space-y-2">
                {injections.map((event, index) => event.step !== shown && <EventNotice key={index} event={event} />)}
              </div>
            </Folded>
          )}
        </div>
      </div>
    </InjectionExtracts>
  );
}
