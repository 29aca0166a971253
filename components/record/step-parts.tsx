import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { Problem } from "@/lib/domain/record";
import type { PathStep } from "@/lib/domain/views/finding";
import type { StepSummary, StepView } from "@/lib/domain/views/run";
import type { Box } from "./picture";
import { Screenshot } from "./screenshot";
import { screenshotPath } from "./screenshot-path";
import { Untrusted, UntrustedFrame } from "./untrusted";

export function StepHeading({ step }: { step: PathStep }): ReactNode {
  return (
    <div className="min-w-0 overflow-hidden">
      <h3 className="flex items-start gap-2 font-medium">
        <Badge tone={step.failed ? "warning" : "neutral"}>
          Step {step.n}
          {step.failed && " · not done"}
        </Badge>
        <Untrusted text={step.action} />
      </h3>
      <p className="mt-1 flex flex-wrap gap-x-2 text-muted text-xs">
        {step.title && <Untrusted text={step.title} />}
        {!step.action.endsWith(step.url) && <Untrusted text={step.url} className="font-mono" />}
      </p>
    </div>
  );
}

export function StepScreenshot({ runId, step, outline }: { runId: string; step: PathStep; outline?: Box }): ReactNode {
  return (
    <Screenshot
      src={step.hasScreenshot ? screenshotPath(runId, step.n) : undefined}
      label={`Screenshot of step ${step.n}`}
      outline={outline}
    />
  );
}

export function Thought({ step }: { step: StepSummary }): ReactNode {
  return (
    step.thought && (
      <UntrustedFrame label="Thought" author="model" prose>
        <Untrusted text={step.thought} />
      </UntrustedFrame>
    )
  );
}

const PROBLEM_LABELS: Record<Problem["kind"], string> = {
  console: "console",
  exception: "uncaught",
  request: "request",
};

export function Problems({ problems }: { problems: Problem[] }): ReactNode {
  return (
    problems.length > 0 && (
      <UntrustedFrame label="Console and network errors">
        {problems.map((problem, index) => (
          <p key={index} className="flex gap-2">
            <span className="shrink-0 text-danger">{PROBLEM_LABELS[problem.kind]}</span>
            <Untrusted text={problem.text} />
          </p>
        ))}
      </UntrustedFrame>
    )
  );
}

export function Observation({ step }: { step: StepView }): ReactNode {
  return (
    <div className="space-y-2">
      <UntrustedFrame label="What the driver saw">
        <Untrusted text={step.observation} />
      </UntrustedFrame>
      {step.hiddenText && (
        <UntrustedFrame label="Hidden by the page, and sent to no persona">
          <Untrusted text={step.hiddenText} />
        </UntrustedFrame>
      )}
    </div>
  );
}
