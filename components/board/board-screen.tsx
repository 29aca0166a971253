"use client";

import { useInfiniteQuery } from "@tanstack/react-query";
import { clsx } from "clsx";
import { ArrowLeft } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { NotUpdating } from "@/components/data/live";
import { Button } from "@/components/ui/button";
import type { Filters } from "./board-address";
import { BoardHeader } from "./board-header";
import { EmptyQueue } from "./empty-queue";
import { useKey } from "./keys";
import { OpenCard } from "./open-card";
import { queueQuery } from "./queries";
import { Queue } from "./queue";
import { useDecisions } from "./use-decisions";
import { usePrefetch } from "./use-prefetch";
import { useSelection } from "./use-selection";

/** The next page is fetched once the open card is this near the end of the queue. */
const LOOKAHEAD = 5;

export function BoardScreen({ filters, targets }: { filters: Filters; targets: string[] }): ReactNode {
  const { data, error, hasNextPage, isFetchingNextPage, fetchNextPage } = useInfiniteQuery(queueQuery(filters));
  const findings = data?.pages.flatMap((page) => page.items) ?? [];
  const ids = findings.map(({ id }) => id);
  const { finding: openId, sighting, isPicked, select } = useSelection(filters, ids[0]);
  const position = openId ? ids.indexOf(openId) : -1;
  const [previous, next] = [ids[position - 1], ids[position + 1]];

  const open = (id: string | undefined): void => select({ finding: id });
  useKey("next", () => next && open(next));
  useKey("previous", () => previous && open(previous));
  usePrefetch(next);

  const nearEnd = hasNextPage && position >= ids.length - LOOKAHEAD;
  useEffect(() => {
    if (nearEnd) void fetchNextPage();
  }, [nearEnd, fetchNextPage]);

  const decisions = useDecisions(filters, {
    advanceFrom: (id) => select((now) => (now.finding === id ? { finding: next ?? previous } : now)),
    returnTo: open,
  });

  return (
    <>
      <BoardHeader filters={filters} targets={targets} counts={data?.pages[0]?.counts} />
      <div className="p-3 empty:hidden">
        <NotUpdating error={error} />
      </div>
      {openId ? (
        <div className="flex min-h-0 flex-1">
          <section
            aria-label="Queue"
            className={clsx(
              "relative w-full shrink-0 overflow-y-auto lg:w-76 lg:border-r 2xl:w-88",
              isPicked && "max-lg:hidden",
            )}
          >
            <Queue findings={findings} selectedId={openId} onSelect={open} />
            {ids.length === 0 && <p className="p-3.5 text-muted">No {filters.status} findings.</p>}
            {hasNextPage && (
              <div className="p-3">
                <Button className="w-full" busy={isFetchingNextPage} onClick={() => fetchNextPage()}>
                  Show more
                </Button>
              </div>
            )}
          </section>
          <div className={clsx("flex min-w-0 flex-1 flex-col", !isPicked && "max-lg:hidden")}>
            <div className="border-b p-1.5 lg:hidden">
              <Button variant="ghost" icon={<ArrowLeft />} onClick={() => open(undefined)}>
                Back to the queue
              </Button>
            </div>
            <OpenCard
              key={openId}
              id={openId}
              sighting={sighting}
              decisions={decisions}
              onPickSighting={(id) => select({ finding: openId, sighting: id })}
            />
          </div>
        </div>
      ) : (
        <EmptyQueue filters={filters} />
      )}
    </>
  );
}
