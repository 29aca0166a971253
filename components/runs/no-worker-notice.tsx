"use client";

import { useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { read } from "@/components/data/api";
import { WHILE_IDLE_MS } from "@/components/data/live";
import { Notice } from "@/components/ui/notice";
import type { Dashboard } from "@/lib/domain/views/dashboard";

export function NoWorkerNotice(): ReactNode {
  return (
    <Notice tone="warning" title="No worker is running">
      Runs wait in the queue until one starts. Look in Walkon’s terminal for the cause, then start it again.
    </Notice>
  );
}

/** For a queued run: says so if nothing is there to pick it up. */
export function WorkerWatch(): ReactNode {
  const { data } = useQuery({
    queryKey: ["workers"],
    queryFn: () => read<Dashboard>("/dashboard"),
    refetchInterval: WHILE_IDLE_MS,
  });
  return data?.workers.length === 0 && <NoWorkerNotice />;
}
