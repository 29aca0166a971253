"use client";

import { keepPreviousData, useQuery } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { read } from "@/components/data/api";
import { WHILE_IDLE_MS } from "@/components/data/live";
import { Untrusted } from "@/components/record/untrusted";
import { Notice } from "@/components/ui/notice";
import { Rows } from "@/components/ui/rows";
import { Skeleton } from "@/components/ui/skeleton";
import type { BatchRoutes, BatchView } from "@/lib/domain/views/batch";

function RouteRow({ route, reachedBy }: BatchRoutes["routes"][number]): ReactNode {
  return (
    <li className="grid gap-x-4 gap-y-1 px-3.5 py-2 text-xs sm:grid-cols-[2fr_3fr] sm:items-baseline">
      <Untrusted text={route} className="font-mono" />
      <span className="flex min-w-0 flex-wrap gap-1">
        {reachedBy.map(({ persona, role }) => (
          <span key={persona} className="wrap-anywhere rounded bg-sunken px-1.5 py-0.5">
            {persona} <span className="text-muted">({role ?? "visitor"})</span>{" "}
          </span>
        ))}
      </span>
    </li>
  );
}

export function RoutesReached({ batch }: { batch: BatchView }): ReactNode {
  const path = `/batches/${batch.id}/routes`;
  const isLive = batch.runs.some((run) => run.status !== "done");
  const { data, error } = useQuery({
    // The last run's end asks once more, for its final steps.
    queryKey: [path, isLive],
    queryFn: () => read<BatchRoutes>(path),
    refetchInterval: isLive && WHILE_IDLE_MS,
    placeholderData: keepPreviousData,
  });
  if (!data) return error ? <Notice tone="danger">{error.message}</Notice> : <Skeleton />;
  if (data.routes.length === 0) {
    return <p className="card p-3.5 text-muted">{isLive ? "No route reached so far." : "No route was reached."}</p>;
  }
  return (
    <>
      <Rows>
        {data.routes.map((reached) => (
          <RouteRow key={reached.route} {...reached} />
        ))}
      </Rows>
      {data.truncated && <p className="text-muted text-xs">The batch reached more than is listed here.</p>}
    </>
  );
}
