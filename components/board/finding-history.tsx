import type { ReactNode } from "react";
import { Untrusted } from "@/components/record/untrusted";
import { RelativeTime } from "@/components/ui/relative-time";
import { counted, sentenceCase } from "@/components/ui/wording";
import type { DecisionView, FindingView } from "@/lib/domain/views/finding";
import { reporterOf } from "./finding-details";

function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="border-t pt-4">
      <h3 className="mb-1.5 font-semibold">{title}</h3>
      <ol aria-label={title} className="space-y-1">
        {children}
      </ol>
    </div>
  );
}

export function SightingList({ finding, onPick }: { finding: FindingView; onPick: (id: string) => void }): ReactNode {
  if (finding.sightingCount < 2) return null;
  return (
    <Part title={counted(finding.sightingCount, "sighting")}>
      {finding.sightings.map((sighting) => (
        <li key={sighting.id} className="-mx-2">
          <button
            type="button"
            aria-current={sighting.id === finding.evidence.sighting.id}
            onClick={() => onPick(sighting.id)}
            className="flex w-full items-center justify-between gap-2 rounded-md px-2 py-1 text-left hover:bg-canvas aria-[current=true]:bg-sunken"
          >
            <span className="truncate">{reporterOf(sighting)}</span>
            <span className="text-muted text-xs">
              <RelativeTime at={sighting.createdAt} />
            </span>
          </button>
        </li>
      ))}
    </Part>
  );
}

export function DecisionHistory({ decisions }: { decisions: DecisionView[] }): ReactNode {
  if (decisions.length === 0) return null;
  return (
    <Part title="Decisions">
      {decisions.map(({ id, status, by, reason, createdAt }) => (
        <li key={id} className="py-0.5">
          <p className="wrap-anywhere text-muted">
            <span className="font-medium text-ink">{status === "pending" ? "Reopened" : sentenceCase(status)}</span> by{" "}
            {by.kind === "token" && "the token "}
            {by.name} <RelativeTime at={createdAt} />
          </p>
          {reason && (
            <Untrusted text={reason} className="mt-1 block whitespace-pre-wrap border-line-strong border-l-2 pl-2.5" />
          )}
        </li>
      ))}
    </Part>
  );
}
