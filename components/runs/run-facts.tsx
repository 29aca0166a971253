import { formatDistanceStrict } from "date-fns";
import Link from "next/link";
import type { ReactNode } from "react";
import { describeTraits } from "@/components/casts/trait-wording";
import { DriverBadge } from "@/components/record/badges";
import { Fact, Facts } from "@/components/ui/facts";
import { RelativeTime } from "@/components/ui/relative-time";
import { totalTokens } from "@/lib/domain/record";
import type { RunView } from "@/lib/domain/views/run";
import { EXPLORER_EXPLAINED, formatCost } from "./run-wording";

export function RunFacts({ run }: { run: RunView }): ReactNode {
  const { persona, scenario, target } = run.settings;
  const isExplorer = run.driver === "explorer";
  return (
    <div className="card space-y-3 p-3.5">
      <Facts>
        <Fact label="Driver">
          <DriverBadge driver={run.driver} />
        </Fact>
        {run.modelId && <Fact label="Model">{run.modelId}</Fact>}
        <Fact label="Target">
          {run.target} <span className="text-muted">({target.readOnly ? "read-only" : "writes allowed"})</span>
        </Fact>
        <Fact label="Role">{persona.role ?? "Visitor"}</Fact>
        <Fact label="Traits">{describeTraits(persona).join(" · ")}</Fact>
        {persona.deniedTools.length > 0 && <Fact label="Denied">{persona.deniedTools.join(", ")}</Fact>}
        {!isExplorer && scenario.goal && <Fact label="Goal">{scenario.goal}</Fact>}
        <Fact label="Started">
          <RelativeTime at={run.startedAt ?? run.createdAt} />, in{" "}
          <Link href={`/batches/${run.batchId}`} className="link">
            this batch
          </Link>
        </Fact>
        {run.startedAt && run.endedAt && <Fact label="Took">{formatDistanceStrict(run.endedAt, run.startedAt)}</Fact>}
        <Fact label="Tokens">{totalTokens(run.usage).toLocaleString("en")}</Fact>
        <Fact label="Cost">{formatCost(run.usage.costUsd)}</Fact>
      </Facts>
      {isExplorer && <p className="border-t pt-3 text-muted text-xs leading-relaxed">{EXPLORER_EXPLAINED}</p>}
    </div>
  );
}
