"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { CircleAlert } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { Can } from "@/components/shell/can";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Skeleton } from "@/components/ui/skeleton";
import { DecisionButtons } from "./decision-buttons";
import { EvidenceSteps } from "./evidence";
import { FindingClaim, FindingFacts, FindingHeading } from "./finding-details";
import { DecisionHistory, SightingList } from "./finding-history";
import { findingQuery } from "./queries";
import type { Decisions } from "./use-decisions";

type OpenCardProps = { id: string; sighting?: string; decisions: Decisions; onPickSighting: (id: string) => void };

// A pane that scrolls must take the focus, or a keyboard cannot scroll it.
const PANE = { tabIndex: 0, className: "relative min-w-0 space-y-5 p-4 -outline-offset-2 xl:overflow-y-auto" };

export function OpenCard({ id, sighting, decisions, onPickSighting }: OpenCardProps): ReactNode {
  const {
    data: finding,
    error,
    refetch,
  } = useQuery({ ...findingQuery(id, sighting), placeholderData: keepPreviousData });
  // On a phone the card takes the place of the queue, in a page that may be scrolled.
  useEffect(() => {
    window.scrollTo(0, 0);
  }, []);
  if (!finding && error) {
    return (
      <EmptyState
        icon={<CircleAlert />}
        title="This finding could not be loaded"
        action={<Button onClick={() => refetch()}>Try again</Button>}
      >
        {error.message}
      </EmptyState>
    );
  }
  if (!finding) return <Skeleton />;
  return (
    <div className="min-h-0 flex-1 max-xl:divide-y max-xl:overflow-y-auto xl:grid xl:grid-cols-[minmax(0,5fr)_minmax(0,7fr)] xl:grid-rows-1 xl:divide-x">
      <section aria-label="Finding" {...PANE}>
        <FindingHeading finding={finding} />
        <Can permission="finding.decide">
          <DecisionButtons finding={finding} decisions={decisions} />
        </Can>
        <FindingClaim sighting={finding.evidence.sighting} />
        <FindingFacts finding={finding} />
        <SightingList finding={finding} onPick={onPickSighting} />
        <DecisionHistory decisions={finding.decisions} />
      </section>
      <section aria-label="Evidence" {...PANE}>
        <EvidenceSteps evidence={finding.evidence} />
      </section>
    </div>
  );
}
