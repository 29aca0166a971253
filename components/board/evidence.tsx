import Link from "next/link";
import type { ReactNode } from "react";
import { EventNotice } from "@/components/record/event-notice";
import { Observation, Problems, StepHeading, StepScreenshot, Thought } from "@/components/record/step-parts";
import { quoteInContext } from "@/components/record/text-pieces";
import { Untrusted, UntrustedFrame } from "@/components/record/untrusted";
import { Disclosure } from "@/components/ui/disclosure";
import { counted } from "@/components/ui/wording";
import type { Evidence } from "@/lib/domain/views/finding";
import type { StepView } from "@/lib/domain/views/run";
import { orderSteps } from "./order-steps";

function CitedStep({ evidence: { sighting, events }, step }: { evidence: Evidence; step: StepView }): ReactNode {
  const quoted = sighting.quote ? quoteInContext(step.observation, sighting.quote) : undefined;
  return (
    <li className="space-y-2.5 py-4 first:pt-0 last:pb-0">
      <StepHeading step={step} />
      <StepScreenshot runId={sighting.runId} step={step} />
      {quoted && (
        <UntrustedFrame label="The quote in context">
          <Untrusted text={quoted.before} />
          <mark className="rounded-sm bg-accent-soft font-semibold text-accent">
            <Untrusted text={quoted.quote} />
          </mark>
          <Untrusted text={quoted.after} />
        </UntrustedFrame>
      )}
      <Problems problems={step.problems} />
      {events.map((event, index) => event.step === step.n && <EventNotice key={index} event={event} />)}
      <Thought step={step} />
      <Disclosure summary={step.hiddenText ? "Observation and hidden text" : "Observation"}>
        <Observation step={step} />
      </Disclosure>
    </li>
  );
}

/** A quote that no cited step holds is still shown, and as no more than a claim. */
function UnmatchedQuote({ evidence: { sighting, steps } }: { evidence: Evidence }): ReactNode {
  const { quote } = sighting;
  if (!quote || steps.some((step) => quoteInContext(step.observation, quote))) return null;
  return (
    <UntrustedFrame
      label="Quoted, but not in these steps’ observations"
      author={sighting.source === "model" ? "model" : "page"}
    >
      <Untrusted text={quote} />
    </UntrustedFrame>
  );
}

export function EvidenceSteps({ evidence }: { evidence: Evidence }): ReactNode {
  const { sighting, steps } = evidence;
  const cited = counted(sighting.steps.length, "cited step");
  const shown = steps.length < sighting.steps.length ? `${steps.length} of ${cited}` : cited;
  return (
    <div className="space-y-3">
      <div className="flex items-baseline justify-between gap-3">
        <h2 className="font-semibold">
          Evidence
          {steps.length > 1 && <span className="font-normal text-muted"> · {shown}</span>}
        </h2>
        <Link
          href={`/runs/${sighting.runId}#step-${sighting.steps[0]}`}
          prefetch={false}
          className="font-medium text-accent hover:underline"
        >
          Open the run
        </Link>
      </div>
      <UnmatchedQuote evidence={evidence} />
      <ol className="divide-y">
        {orderSteps(evidence).map((step) => (
          <CitedStep key={step.n} evidence={evidence} step={step} />
        ))}
      </ol>
    </div>
  );
}
