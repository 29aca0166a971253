"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import { CircleAlert } from "lucide-react";
import { type ReactNode, useEffect, useEffectEvent } from "react";
import { InjectionExtracts } from "@/components/record/untrusted";
import { Button } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import type { Assignee, FindingSummary, FindingView } from "@/lib/domain/views/finding";
import type { Selection } from "../board-address";
import { type LocalChanges, latest } from "../decisions/local-changes";
import type { Decisions } from "../decisions/use-decisions";
import { EvidenceView, injectionExtracts } from "../evidence/evidence";
import { findingQuery, REFRESH_MS } from "../queries";
import { Claim } from "./claim";
import { Duplicates } from "./duplicates";
import { FindingFacts } from "./facts";
import { Heading } from "./heading";
import { History } from "./history";
import { ModelReview } from "./model-review";
import { Sightings } from "./sightings";
import { StatusActions } from "./status-actions";

type OpenCardProps = {
  id: string;
  sighting?: string;
  /** The queue's copy, which lets the card take a key before the rest has loaded. */
  listed?: FindingSummary;
  changes: LocalChanges;
  decisions: Decisions;
  /** False while the keys decide a selection. */
  hasKeys: boolean;
  assignees: Assignee[];
  onSelect: (selection: Selection) => void;
};

/** What a decision turns on, beside the evidence. */
function Case({ view, onOpen }: { view: FindingView; onOpen: (id: string) => void }): ReactNode {
  const { sighting, injections } = view.evidence;
  const review = sighting.review?.verdict ? sighting.review : view.review;
  return (
    <InjectionExtracts value={injectionExtracts(view.evidence)}>
      {sighting.source === "model" && injections.some(({ confidence }) => confidence === "high") && (
        <Notice tone="warning">A page in this run tried to instruct a model. Go by the evidence, not the claim.</Notice>
      )}
      <Claim sighting={sighting} />
      {review && <ModelReview review={review} />}
      <Duplicates finding={view} onOpen={onOpen} />
    </InjectionExtracts>
  );
}

export function OpenCard({
  id,
  sighting,
  listed,
  changes,
  decisions,
  hasKeys,
  assignees,
  onSelect,
}: OpenCardProps): ReactNode {
  const query = useQuery({
    ...findingQuery(id, sighting),
    placeholderData: keepPreviousData,
    refetchInterval: REFRESH_MS,
  });
  const view = query.data;
  // On a phone the card takes the place of the queue, in a page that may be scrolled.
  useEffect(() => {
    window.scrollTo(0, 0);
  }, []);
  // The server answers for a merged finding with the one that it went into.
  const mergedInto = view?.id === id ? undefined : view?.id;
  const follow = useEffectEvent((finding: string) => onSelect({ finding, sighting }));
  useEffect(() => {
    if (mergedInto && query.isFetchedAfterMount) follow(mergedInto);
  }, [mergedInto, query.isFetchedAfterMount]);

  const waiting = query.error ? (
    <EmptyState
      icon={<CircleAlert />}
      title="This finding could not be loaded"
      action={<Button onClick={() => query.refetch()}>Try again</Button>}
    >
      {query.error.message}
    </EmptyState>
  ) : (
    <Skeleton />
  );
  const known = listed && (!view || mergedInto || listed.version >= view.version) ? listed : view;
  if (!known) return waiting;
  const finding = latest(known, changes);
  const open = (other: string): void => onSelect({ finding: other });
  return (
    <div className="flex min-h-0 flex-1 flex-col max-xl:overflow-y-auto xl:grid xl:grid-cols-[minmax(0,5fr)_minmax(0,7fr)] xl:grid-rows-1">
      {/* In one column, the evidence comes between these two. */}
      <div className="relative max-xl:contents xl:overflow-y-auto">
        <section aria-label="Finding" className="space-y-4 p-4">
          <Heading finding={finding} sighting={sighting} assignees={assignees} />
          <StatusActions finding={finding} history={view?.history ?? []} decisions={decisions} hasKeys={hasKeys} />
          {view && <Case view={view} onOpen={open} />}
        </section>
        {view && (
          <section aria-label="Details" className="relative order-last space-y-4 px-4 pb-4">
            <FindingFacts finding={view} evidence={view.evidence} />
            <Sightings finding={view} onSelect={onSelect} />
            <History finding={view} onOpen={open} />
          </section>
        )}
      </div>
      <section
        aria-label="Evidence"
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        tabIndex={0}
        className="relative p-4 -outline-offset-2 max-xl:border-t xl:overflow-y-auto xl:border-l"
      >
        {view ? <EvidenceView key={view.evidence.sighting.id} evidence={view.evidence} /> : waiting}
      </section>
    </div>
  );
}
