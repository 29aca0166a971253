import { Check, X } from "lucide-react";
import type { ReactNode } from "react";
import { Untrusted, UntrustedFrame } from "@/components/record/untrusted";
import { Badge } from "@/components/ui/badge";
import type { Evidence } from "@/lib/domain/views/finding";
import { writerOf } from "../wording";

const FOUND = (
  <Badge tone="success">
    <Check /> Found
  </Badge>
);
const NOT_FOUND = (
  <Badge tone="warning">
    <X /> Not found in the cited steps
  </Badge>
);

/** The quote as the record has it. One that only the sighting supplies is shown as no more than a claim. */
export function Quote({ evidence: { sighting, steps }, shown }: { evidence: Evidence; shown?: number }): ReactNode {
  if (!sighting.quote) return null;
  const holding = steps.filter(({ extract }) => extract);
  const step = holding.find(({ n }) => n === shown) ?? holding[0];
  if (!step?.extract) {
    // What was measured is often quoted from a response or the markup, which no observation holds.
    const unfounded =
      sighting.source === "model" && (sighting.quoteFound === false ? NOT_FOUND : <Badge>Not checked</Badge>);
    return (
      <UntrustedFrame label={<>Quote {sighting.quoteFound ? FOUND : unfounded}</>} author={writerOf(sighting)}>
        <Untrusted text={sighting.quote} />
      </UntrustedFrame>
    );
  }
  return (
    <UntrustedFrame
      label={
        <>
          Quote, in step {step.n} {FOUND}
        </>
      }
    >
      <p>
        <Untrusted text={step.extract.before} />
        <mark className="rounded-sm bg-accent-soft font-semibold text-accent">
          <Untrusted text={step.extract.match} />
        </mark>
        <Untrusted text={step.extract.after} />
      </p>
    </UntrustedFrame>
  );
}
