"use client";

import { Activity } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";
import { NotUpdating, useLive, WHILE_IDLE_MS, WHILE_LIVE_MS } from "@/components/data/live";
import { StateBadge } from "@/components/record/badges";
import { NoWorkerNotice } from "@/components/runs/no-worker-notice";
import { RunRows } from "@/components/runs/run-rows";
import { StartRunLink } from "@/components/runs/start-run-link";
import { Can, useCan } from "@/components/shell/can";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Page, Section } from "@/components/ui/page";
import { severitySchema } from "@/lib/domain/finding";
import type { Dashboard } from "@/lib/domain/views/dashboard";
import { GettingStarted } from "./getting-started";

function SectionLink({ href, children }: { href: string; children: string }): ReactNode {
  return (
    <Link href={href} className="font-medium text-accent hover:underline">
      {children}
    </Link>
  );
}

function Overview({ dashboard: { pending, liveRuns, recentRuns } }: { dashboard: Dashboard }): ReactNode {
  return (
    <>
      <Section title="Needs review" action={<SectionLink href="/board">Open the board</SectionLink>}>
        <div className="grid grid-cols-3 gap-3">
          {severitySchema.options.toReversed().map((severity) => (
            <Link key={severity} href={`/board?severity=${severity}`} className="card p-3.5 hover:bg-canvas">
              <StateBadge state={severity} />
              <span className="mt-2 block text-muted">
                <span className="font-semibold text-2xl text-ink tabular-nums">{pending[severity]}</span> pending
              </span>
            </Link>
          ))}
        </div>
      </Section>
      {liveRuns.length > 0 && (
        <Section title="Live runs">
          <RunRows runs={liveRuns} />
        </Section>
      )}
      {recentRuns.length > 0 && (
        <Section title="Recent runs" action={<SectionLink href="/runs">All runs</SectionLink>}>
          <RunRows runs={recentRuns} />
        </Section>
      )}
    </>
  );
}

function NoRunsYet({ dashboard }: { dashboard: Dashboard }): ReactNode {
  if (useCan("run.control")) return <GettingStarted dashboard={dashboard} />;
  return (
    <EmptyState icon={<Activity />} title="No runs yet">
      Findings show here once an admin or an operator has started a run.
    </EmptyState>
  );
}

export function DashboardScreen({ initial }: { initial: Dashboard }): ReactNode {
  const { data: dashboard, error } = useLive("/dashboard", initial, ({ liveRuns }) =>
    liveRuns.length > 0 ? WHILE_LIVE_MS : WHILE_IDLE_MS,
  );
  const hasRuns = dashboard.liveRuns.length + dashboard.recentRuns.length > 0;
  const actions = (
    <>
      <Can permission="target.write">
        <ButtonLink href="/targets/new">New target</ButtonLink>
      </Can>
      <StartRunLink />
    </>
  );
  return (
    <Page title="Dashboard" actions={hasRuns && actions}>
      <NotUpdating error={error} />
      {dashboard.workers.length === 0 && <NoWorkerNotice />}
      {hasRuns ? <Overview dashboard={dashboard} /> : <NoRunsYet dashboard={dashboard} />}
    </Page>
  );
}
