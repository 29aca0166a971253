import type { InfiniteData, UseInfiniteQueryOptions, UseQueryOptions } from "@tanstack/react-query";
import { read, withQuery } from "@/components/data/api";
import type { FindingPage, FindingView } from "@/lib/domain/views/finding";
import type { Filters } from "./board-address";

export const BOARD = ["board"];
export const QUEUES = [...BOARD, "queue"];

/** How soon another reviewer's work shows. */
export const REFRESH_MS = 3000;

export type QueueData = InfiniteData<FindingPage, string | null>;

export function queueQuery(
  filters: Filters,
): UseInfiniteQueryOptions<FindingPage, Error, QueueData, unknown[], string | null> {
  return {
    queryKey: [...QUEUES, filters],
    queryFn: ({ pageParam }) => read(withQuery("/findings", { ...filters, cursor: pageParam })),
    initialPageParam: null,
    getNextPageParam: (page) => page.nextCursor,
    refetchInterval: REFRESH_MS,
  };
}

export function findingKey(id: string): string[] {
  return [...BOARD, "finding", id];
}

export function findingQuery(id: string, sighting?: string): UseQueryOptions<FindingView> {
  return {
    queryKey: [...findingKey(id), sighting ?? null],
    queryFn: () => read(withQuery(`/findings/${encodeURIComponent(id)}`, { sighting })),
    staleTime: 10_000,
  };
}
