"use client";

import { Activity } from "lucide-react";
import type { ReactNode } from "react";
import { withQuery } from "@/components/data/api";
import { NotUpdating, useLive, WHILE_IDLE_MS, WHILE_LIVE_MS } from "@/components/data/live";
import { EmptyState } from "@/components/ui/empty-state";
import { FilterSelect } from "@/components/ui/filter-select";
import { Page } from "@/components/ui/page";
import { Pager } from "@/components/ui/pager";
import type { Page as PageOf } from "@/lib/domain/views/common";
import type { RunSummary } from "@/lib/domain/views/run";
import { RunRows } from "./run-rows";
import { StartRunLink } from "./start-run-link";

type RunListProps = { initial: PageOf<RunSummary>; targets: string[]; query: { target?: string; cursor?: string } };

export function RunList({ initial, targets, query }: RunListProps): ReactNode {
  const { data: page, error } = useLive(withQuery("/runs", query), initial, ({ items }) =>
    items.some((run) => run.status === "running") ? WHILE_LIVE_MS : WHILE_IDLE_MS,
  );
  const actions = (
    <>
      <FilterSelect
        label="Target"
        anyLabel="All targets"
        value={query.target}
        options={targets}
        hrefFor={(target) => withQuery("/runs", { target })}
      />
      <StartRunLink query={{ target: query.target }} />
    </>
  );
  return (
    <Page title="Runs" actions={actions}>
      <NotUpdating error={error} />
      {page.items.length > 0 ? (
        <RunRows runs={page.items} />
      ) : (
        <div className="card">
          <EmptyState icon={<Activity />} title={query.target ? `No runs on ${query.target}` : "No runs yet"}>
            A run is one persona playing one scenario on one target. Every step is kept, with its screenshot.
          </EmptyState>
        </div>
      )}
      <Pager path="/runs" query={query} nextCursor={page.nextCursor} />
    </Page>
  );
}
