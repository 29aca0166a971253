import Link from "next/link";
import type { ReactNode } from "react";
import { RunRows } from "@/components/runs/run-rows";
import { Section } from "@/components/ui/page";
import { Tabs } from "@/components/ui/tabs";
import type { Dashboard } from "@/lib/domain/views/dashboard";
import { DEFAULT_PERIOD, PERIODS, type Trends } from "@/lib/domain/views/trends";
import { QueueFigures } from "./queue-figures";
import { SpendFigures } from "./spend-figures";
import { TargetTrends } from "./target-trends";

const RECENT_RUNS_SHOWN = 5;

function SectionLink({ href, children }: { href: string; children: string }): ReactNode {
  return (
    <Link href={href} className="font-medium text-accent hover:underline">
      {children}
    </Link>
  );
}

export function Overview({ dashboard, trends }: { dashboard: Dashboard; trends: Trends }): ReactNode {
  const { pending, assigned, liveRuns, recentRuns } = dashboard;
  const period = trends.dates.length;
  const periods = PERIODS.map((days) => ({
    href: days === DEFAULT_PERIOD ? "/" : `/?days=${days}`,
    label: `${days} days`,
    current: days === period,
  }));
  return (
    <>
      <Section title="Needs review" action={<SectionLink href="/board">Open the board</SectionLink>}>
        <QueueFigures pending={pending} assigned={assigned} />
      </Section>
      {liveRuns.length > 0 && (
        <Section title="Live runs">
          <RunRows runs={liveRuns} />
        </Section>
      )}
      <Section title="Targets" action={<Tabs label="Period" tabs={periods} />}>
        <TargetTrends trends={trends} />
      </Section>
      <Section title={`Models in the last ${period} days`}>
        <SpendFigures trends={trends} />
      </Section>
      {recentRuns.length > 0 && (
        <Section title="Recent runs" action={<SectionLink href="/runs">All runs</SectionLink>}>
          <RunRows runs={recentRuns.slice(0, RECENT_RUNS_SHOWN)} />
        </Section>
      )}
    </>
  );
}
