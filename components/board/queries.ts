import type { InfiniteData, UseInfiniteQueryOptions, UseQueryOptions } from "@tanstack/react-query";
import { read, withQuery } from "@/components/data/api";
import type { FindingPage, FindingView } from "@/lib/domain/views/finding";
import type { Filters } from "./board-address";

/** Every query of the board starts with this key. */
export const BOARD = "board";

export type QueueData = InfiniteData<FindingPage, string | null>;

export function queueQuery(
  filters: Filters,
): UseInfiniteQueryOptions<FindingPage, Error, QueueData, unknown[], string | null> {
  return {
    queryKey: [BOARD, "queue", filters],
    queryFn: ({ pageParam }) => read(withQuery("/findings", { ...filters, cursor: pageParam })),
    initialPageParam: null,
    getNextPageParam: (page) => page.nextCursor,
    refetchInterval: 3000,
  };
}

export function findingQuery(id: string, sighting?: string): UseQueryOptions<FindingView> {
  return {
    queryKey: [BOARD, "finding", id, sighting ?? null],
    queryFn: () => read(withQuery(`/findings/${encodeURIComponent(id)}`, { sighting })),
    staleTime: 10_000,
  };
}
