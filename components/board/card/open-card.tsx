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

type OnSelect = (selection: Selection) => void;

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
  onSelect: OnSelect;
};

// A pane that scrolls must take the focus, or a keyboard cannot scroll it.
const PANE = { tabIndex: 0, className: "relative min-w-0 space-y-4 p-4 -outline-offset-2 xl:overflow-y-auto" };

function Details({ view, onSelect }: { view: FindingView; onSelect: OnSelect }): ReactNode {
  const open = (finding: string): void => onSelect({ finding });
  const { evidence } = view;
  const review = evidence.sighting.review?.verdict ? evidence.sighting.review : view.review;
  return (
    <InjectionExtracts value={injectionExtracts(evidence)}>
      {evidence.injections.some(({ confidence }) => confidence === "high") && (
        <Notice tone="warning">A page in this run tried to instruct a model. Go by the evidence, not the claim.</Notice>
      )}
      <Claim sighting={evidence.sighting} />
      {review && <ModelReview review={review} />}
      <FindingFacts finding={view} evidence={evidence} />
      <Duplicates finding={view} onOpen={open} />
      <Sightings finding={view} onSelect={onSelect} />
      <History finding={view} onOpen={open} />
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
  return (
    <div className="min-h-0 flex-1 max-xl:divide-y max-xl:overflow-y-auto xl:grid xl:grid-cols-[minmax(0,5fr)_minmax(0,7fr)] xl:grid-rows-1 xl:divide-x">
      <section aria-label="Finding" {...PANE}>
        <Heading finding={finding} sighting={sighting} assignees={assignees} />
        <StatusActions finding={finding} history={view?.history ?? []} decisions={decisions} hasKeys={hasKeys} />
        {view && <Details view={view} onSelect={onSelect} />}
      </section>
      <section aria-label="Evidence" {...PANE}>
        {view ? <EvidenceView key={view.evidence.sighting.id} evidence={view.evidence} /> : waiting}
      </section>
    </div>
  );
}
