import type { ReactNode } from "react";
import { StateBadge } from "@/components/record/badges";
import { Untrusted, UntrustedFrame } from "@/components/record/untrusted";
import { Badge } from "@/components/ui/badge";
import { Fact, Facts } from "@/components/ui/facts";
import { RelativeTime } from "@/components/ui/relative-time";
import { sentenceCase } from "@/components/ui/wording";
import type { FindingSighting, FindingView } from "@/lib/domain/views/finding";

export function FindingHeading({ finding }: { finding: FindingView }): ReactNode {
  return (
    <div className="space-y-2 overflow-hidden">
      <div className="flex flex-wrap gap-1.5">
        <StateBadge state={finding.severity} />
        <Badge>{sentenceCase(finding.kind)}</Badge>
        <StateBadge state={finding.status} />
      </div>
      <h2 className="font-semibold text-base leading-snug tracking-tight">
        <Untrusted text={finding.title} />
      </h2>
    </div>
  );
}

/** Only a model's sighting goes by a persona's name. The others were measured. */
export function reporterOf({ source, persona }: FindingSighting): string {
  return { model: `Claimed by ${persona}`, explorer: "Measured by the explorer", harness: "Measured by Walkon" }[
    source
  ];
}

export function FindingClaim({ sighting }: { sighting: FindingSighting }): ReactNode {
  return (
    <UntrustedFrame label={reporterOf(sighting)} author={sighting.source === "model" ? "model" : "page"} prose>
      <dl className="space-y-2 pt-1">
        {(["expected", "actual"] as const).map((side) => (
          <div key={side}>
            <dt className="font-semibold text-xs">{sentenceCase(side)}</dt>
            <dd>
              <Untrusted text={sighting[side]} />
            </dd>
          </div>
        ))}
      </dl>
    </UntrustedFrame>
  );
}

export function FindingFacts({ finding }: { finding: FindingView }): ReactNode {
  const { sighting, device } = finding.evidence;
  return (
    <Facts>
      <Fact label="Target">{finding.target}</Fact>
      <Fact label="Route">
        {finding.route === "*" ? (
          "Not tied to one page"
        ) : (
          <Untrusted text={finding.route} className="font-mono text-xs" />
        )}
      </Fact>
      {finding.locus && (
        <Fact label="Locus">
          <Untrusted text={finding.locus} className="font-mono text-xs" />
        </Fact>
      )}
      <Fact label="Symptom">{finding.symptom}</Fact>
      <Fact label="Driver">
        {sighting.modelId ? `Model, ${sighting.modelId}` : sentenceCase(sighting.driver ?? "unknown")}
      </Fact>
      <Fact label="Device">{sentenceCase(device)}</Fact>
      <Fact label="First seen">
        <RelativeTime at={finding.firstSeenAt} />
      </Fact>
    </Facts>
  );
}
