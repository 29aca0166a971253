import { keepPreviousData, useInfiniteQuery } from "@tanstack/react-query";
import type { FindingPage, FindingSummary } from "@/lib/domain/views/finding";
import type { Filters } from "../board-address";
import { type LocalChanges, withLocalChanges } from "../decisions/local-changes";
import { queueQuery } from "../queries";

export type QueueState = {
  findings: FindingSummary[];
  counts?: FindingPage["counts"];
  isLoading: boolean;
  error: Error | null;
  /** Unset on the last page. */
  more?: { load(): unknown; isLoading: boolean; isBlocked: boolean };
};

export function useQueue(filters: Filters, changes: LocalChanges): QueueState {
  const query = useInfiniteQuery({ ...queueQuery(filters), placeholderData: keepPreviousData });
  const { data, error, dataUpdatedAt: fetchedAt } = query;
  const counts = data?.pages[0]?.counts;
  // While other filters load, their cards must not take a key. Only the counts stay, to hold the tabs still.
  if (!data || !counts || query.isPlaceholderData) return { findings: [], counts, isLoading: !error, error };
  const items = data.pages.flatMap((page) => page.items);
  const queue = withLocalChanges({ items, counts, fetchedAt }, filters.status, changes);
  const more = {
    load: query.fetchNextPage,
    isLoading: query.isFetchingNextPage,
    isBlocked: query.isFetching || query.isError,
  };
  return {
    findings: queue.items,
    counts: queue.counts,
    isLoading: queue.items.length === 0 && query.hasNextPage && !error,
    error,
    more: query.hasNextPage ? more : undefined,
  };
}
