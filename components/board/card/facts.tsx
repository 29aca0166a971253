import type { ReactNode } from "react";
import { Untrusted } from "@/components/record/untrusted";
import { Fact, Facts } from "@/components/ui/facts";
import { RelativeTime } from "@/components/ui/relative-time";
import { counted } from "@/components/ui/wording";
import type { Evidence, FindingSummary } from "@/lib/domain/views/finding";
import { commitRange } from "../wording";

const CODE = "font-mono text-xs";

export function FindingFacts({ finding, evidence }: { finding: FindingSummary; evidence: Evidence }): ReactNode {
  const { sighting, device } = evidence;
  const commits = commitRange(finding.firstCommit, finding.lastCommit);
  const driver = sighting.modelId ?? `The ${sighting.driver} driver`;
  return (
    <div className="overflow-hidden border-t pt-3.5">
      <Facts>
        <Fact label="Seen">
          {finding.sightingCount === 1 ? "Once" : counted(finding.sightingCount, "time")}
          {finding.personas.length > 0 && `, by ${finding.personas.join(", ")}`}
        </Fact>
        <Fact label="First seen">
          <RelativeTime at={finding.firstSeenAt} />
        </Fact>
        {finding.sightingCount > 1 && (
          <Fact label="Last seen">
            <RelativeTime at={finding.lastSeenAt} />
          </Fact>
        )}
        {commits && (
          <Fact label="Commits">
            <Untrusted text={commits} className={CODE} />
          </Fact>
        )}
        <Fact label="Target">{finding.target}</Fact>
        {sighting.previewUrl && (
          <Fact label="Preview">
            <Untrusted text={sighting.previewUrl} className={CODE} />
          </Fact>
        )}
        <Fact label="Route">
          {finding.route === "*" ? "Not tied to one page" : <Untrusted text={finding.route} className={CODE} />}
        </Fact>
        {finding.locus && (
          <Fact label="Locus">
            <Untrusted text={finding.locus} className={CODE} />
          </Fact>
        )}
        <Fact label="Symptom">{finding.symptom}</Fact>
        <Fact label="Run with">
          {driver}, on a {device}
        </Fact>
        {finding.assignee && <Fact label="Assignee">{finding.assignee.name}</Fact>}
        {finding.ticketUrl && (
          <Fact label="Ticket">
            <a href={finding.ticketUrl} target="_blank" rel="noreferrer" className="link">
              <Untrusted text={finding.ticketUrl} />
            </a>
          </Fact>
        )}
      </Facts>
    </div>
  );
}
