import Link from "next/link";
import type { ReactNode } from "react";
import { boardHref } from "@/components/board/board-address";
import { shortCommit } from "@/components/board/wording";
import { StateBadge } from "@/components/record/badges";
import { RelativeTime } from "@/components/ui/relative-time";
import { Rows } from "@/components/ui/rows";
import { movementSchema, type TargetTrend, type Trends } from "@/lib/domain/views/trends";
import { DayChart } from "./day-chart";

function LatestBatch({ id, status, result, baseUrl, commit, createdAt }: TargetTrend["latestBatch"]): ReactNode {
  return (
    <Link href={`/batches/${id}`} className="flex min-h-6 min-w-0 items-center gap-2 text-muted text-xs hover:text-ink">
      <span className="sr-only">Latest batch:</span>
      <StateBadge state={result ?? status} />
      {baseUrl && <span title={baseUrl}>Preview</span>}
      {commit && <span className="truncate font-mono">{shortCommit(commit)}</span>}
      <RelativeTime at={createdAt} />
    </Link>
  );
}

function TargetRow({
  target: { slug, latestBatch, findings },
  dates,
}: {
  target: TargetTrend;
  dates: string[];
}): ReactNode {
  const highest = Math.max(...Object.values(findings).flat());
  return (
    <li className="grid grid-cols-3 items-center gap-x-4 gap-y-2 px-3.5 py-3 lg:grid-cols-[minmax(18rem,1fr)_1fr_1fr_1fr] lg:gap-x-7">
      <div className="min-w-0 max-lg:col-span-3">
        <Link href={boardHref({ target: slug })} className="block truncate py-0.5 font-medium hover:underline">
          {slug}
        </Link>
        <LatestBatch {...latestBatch} />
      </div>
      {movementSchema.options.map((movement) => (
        <DayChart key={movement} movement={movement} dates={dates} counts={findings[movement]} highest={highest} />
      ))}
    </li>
  );
}

export function TargetTrends({ trends: { targets, dates } }: { trends: Trends }): ReactNode {
  return (
    <Rows>
      {targets.length === 0 && <li className="p-3.5 text-muted">Every target that has had a run is archived.</li>}
      {targets.map((target) => (
        <TargetRow key={target.slug} target={target} dates={dates} />
      ))}
    </Rows>
  );
}
