import { Sparkles } from "lucide-react";
import type { ReactNode } from "react";
import { Untrusted, UntrustedFrame } from "@/components/record/untrusted";
import { Badge, type Tone } from "@/components/ui/badge";
import { sentenceCase } from "@/components/ui/wording";
import type { ReviewView, Verdict } from "@/lib/domain/views/finding";
import { Part } from "./part";

const TONES: Record<Verdict, Tone> = { supported: "accent", unsupported: "warning", unsure: "neutral" };

export function ModelReview({ review }: { review: ReviewView }): ReactNode {
  const { verdict, reasons, steps, message, modelId, pageInstructs } = review;
  const reliedOn = steps.length > 0 && `relied on ${steps.length === 1 ? "step" : "steps"} ${steps.join(", ")}`;
  return (
    <Part title={verdict ? "The reviewer model’s verdict" : "Reviewer pass"}>
      {verdict && (
        <p className="flex flex-wrap items-center gap-x-2 gap-y-1 text-muted text-xs">
          <Badge tone={TONES[verdict]}>
            <Sparkles />
            {sentenceCase(verdict)}
          </Badge>
          {[modelId, reliedOn].filter(Boolean).join(" · ")}
        </p>
      )}
      {reasons && (
        <UntrustedFrame label="Its reasons" author="model" prose>
          <Untrusted text={reasons} />
        </UntrustedFrame>
      )}
      {pageInstructs && (
        <p className="font-medium text-warning text-xs">It says that the page tried to instruct a model.</p>
      )}
      <Untrusted text={message} className="block text-muted text-xs" />
    </Part>
  );
}
