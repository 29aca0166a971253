import Link from "next/link";
import type { ReactNode } from "react";
import { StateBadge } from "@/components/record/badges";
import { Untrusted } from "@/components/record/untrusted";
import { Rows } from "@/components/ui/rows";
import { severityRank } from "@/lib/domain/finding";
import type { RunView } from "@/lib/domain/views/run";

export function RunSightings({ run }: { run: RunView }): ReactNode {
  if (run.sightings.length === 0) {
    return (
      <p className="card p-3.5 text-muted">
        {run.status === "done" ? "Nothing was reported." : "Nothing reported so far."}
      </p>
    );
  }
  const sightings = run.sightings.toSorted((a, b) => severityRank(b.severity) - severityRank(a.severity));
  return (
    <Rows>
      {sightings.map(({ id, findingId, title, severity }) => (
        <li key={id}>
          <Link
            href={`/board?batch=${run.batchId}&finding=${findingId}&sighting=${id}`}
            prefetch={false}
            className="flex items-start justify-between gap-2 px-3.5 py-2.5 -outline-offset-2 hover:bg-canvas"
          >
            <Untrusted text={title} className="line-clamp-2" />
            <StateBadge state={severity} />
          </Link>
        </li>
      ))}
    </Rows>
  );
}
