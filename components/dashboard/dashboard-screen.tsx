"use client";

import { Activity } from "lucide-react";
import type { ReactNode } from "react";
import { NotUpdating, useLive, WHILE_IDLE_MS, WHILE_LIVE_MS } from "@/components/data/live";
import { NoWorkerNotice } from "@/components/runs/no-worker-notice";
import { StartRunLink } from "@/components/runs/start-run-link";
import { Can, useCan } from "@/components/shell/can";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Page } from "@/components/ui/page";
import type { Dashboard } from "@/lib/domain/views/dashboard";
import type { Trends } from "@/lib/domain/views/trends";
import { GettingStarted } from "./getting-started";
import { Overview } from "./overview";
import { demoCost, TryTheDemo } from "./try-the-demo";

function NoRunsYet({ dashboard }: { dashboard: Dashboard }): ReactNode {
  if (useCan("run.control")) return <GettingStarted dashboard={dashboard} />;
  return (
    <EmptyState icon={<Activity />} title="No runs yet">
      Findings show here once an admin or an operator has started a run.
    </EmptyState>
  );
}

export function DashboardScreen({ initial, initialTrends }: { initial: Dashboard; initialTrends: Trends }): ReactNode {
  const { data: dashboard, error } = useLive("/dashboard", initial, ({ liveRuns }) =>
    liveRuns.length > 0 ? WHILE_LIVE_MS : WHILE_IDLE_MS,
  );
  const trends = useLive(`/dashboard/trends?days=${initialTrends.dates.length}`, initialTrends, () => WHILE_IDLE_MS);
  const hasRuns = dashboard.liveRuns.length + dashboard.recentRuns.length > 0;
  const actions = (
    <>
      <Can permission="run.control">
        <TryTheDemo variant="ghost" title={demoCost(dashboard.modelId)} />
      </Can>
      <Can permission="target.write">
        <ButtonLink href="/targets/new" className="max-sm:hidden">
          New target
        </ButtonLink>
      </Can>
      <StartRunLink />
    </>
  );
  return (
    <Page title="Dashboard" actions={hasRuns && actions}>
      <NotUpdating error={error ?? trends.error} />
      {dashboard.workers.length === 0 && <NoWorkerNotice />}
      {hasRuns ? <Overview dashboard={dashboard} trends={trends.data} /> : <NoRunsYet dashboard={dashboard} />}
    </Page>
  );
}
