"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import { read } from "./api";

export const WHILE_LIVE_MS = 500;
export const WHILE_IDLE_MS = 5000;

type Live<Data> = { data: Data; error: Error | null; refetch: () => Promise<unknown> };

/** Keeps what the server rendered up to date, for as long as `interval` gives a time. */
export function useLive<Data>(path: string, initial: Data, interval: (data: Data) => number | false): Live<Data> {
  const { data, error, refetch } = useQuery({
    queryKey: [path],
    queryFn: () => read<Data>(path),
    initialData: initial,
    refetchInterval: ({ state }) => interval(state.data ?? initial),
    // A later visit brings newer data from the server than the cache would hold.
    gcTime: 0,
  });
  return { data: data ?? initial, error, refetch };
}

export function NotUpdating({ error }: { error: Error | null }): ReactNode {
  return (
    error && (
      <Notice tone="danger" title="This page is not updating">
        {error.message}
      </Notice>
    )
  );
}
