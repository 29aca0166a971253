import type { ReactNode } from "react";
import { DriverBadge, StateBadge } from "@/components/record/badges";
import { RelativeTime } from "@/components/ui/relative-time";
import { Row, Rows } from "@/components/ui/rows";
import type { RunSummary } from "@/lib/domain/views/run";
import { runProgress, runTitle } from "./run-wording";

function detailOf(run: RunSummary): string {
  const traits = run.driver === "explorer" ? [`with the traits of ${run.persona}`] : [];
  return [run.target, ...traits, runProgress(run)].join(" · ");
}

export function RunRows({ runs }: { runs: RunSummary[] }): ReactNode {
  return (
    <Rows>
      {runs.map((run) => (
        <Row key={run.id} href={`/runs/${run.id}`} title={runTitle(run)} detail={detailOf(run)}>
          <DriverBadge driver={run.driver} />
          <StateBadge state={run.outcome ?? run.status} />
          <span className="sm:w-24 sm:text-right">
            <RelativeTime at={run.createdAt} />
          </span>
        </Row>
      ))}
    </Rows>
  );
}
