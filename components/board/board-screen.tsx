"use client";

import { clsx } from "clsx";
import { ArrowLeft } from "lucide-react";
import { useSearchParams } from "next/navigation";
import type { ReactNode } from "react";
import { NotUpdating } from "@/components/data/live";
import { useCan } from "@/components/shell/can";
import { Button } from "@/components/ui/button";
import { Skeleton } from "@/components/ui/skeleton";
import type { Assignee } from "@/lib/domain/views/finding";
import { filtersSchema } from "./board-address";
import { OpenCard } from "./card/open-card";
import { Refusals } from "./decisions/refusals";
import { useDecisions } from "./decisions/use-decisions";
import { useOutbox } from "./decisions/use-outbox";
import { Prefetch } from "./evidence/prefetch";
import { BoardHeader } from "./header/board-header";
import type { FilterOptions } from "./header/filter-menu";
import { EmptyQueue } from "./queue/empty-queue";
import { Queue } from "./queue/queue";
import { useMoves } from "./queue/use-moves";
import { useQueue } from "./queue/use-queue";
import { useTicks } from "./queue/use-ticks";
import { useSelection } from "./use-selection";

export function BoardScreen({ options, assignees }: { options: FilterOptions; assignees: Assignee[] }): ReactNode {
  const filters = filtersSchema.parse(Object.fromEntries(useSearchParams()));
  const outbox = useOutbox();
  const queue = useQueue(filters, outbox.changes);
  const { finding: openId, sighting, isPicked, select } = useSelection(filters, queue.findings[0]?.id);
  const open = (id?: string): void => select({ finding: id });
  const moves = useMoves(queue, openId, open);
  const hasBulk = useCan("finding.decide") && filters.status === "pending";
  const ticks = useTicks(hasBulk ? queue.findings : [], openId);
  const decisions = useDecisions(outbox, {
    queue: queue.findings,
    onDecided(ids) {
      moves.advancePast(ids);
      ticks.remove(ids);
    },
    onUndone: open,
  });

  return (
    <>
      <BoardHeader filters={filters} options={options} counts={queue.counts} />
      <div className="space-y-2 border-b p-3 empty:hidden">
        <NotUpdating error={queue.error} />
        <Refusals refusals={outbox.refusals} onOpen={open} onDismiss={outbox.dismissRefusals} />
      </div>
      {!openId && (queue.isLoading ? <Skeleton /> : !queue.error && <EmptyQueue filters={filters} />)}
      {openId && (
        <div className="flex min-h-0 flex-1">
          <section
            aria-label="Queue"
            className={clsx(
              "relative flex w-full shrink-0 flex-col md:overflow-y-auto lg:w-80 lg:border-r 2xl:w-92",
              isPicked && "max-lg:hidden",
            )}
          >
            <Queue
              queue={queue}
              openId={openId}
              ticks={hasBulk ? ticks : undefined}
              decisions={decisions}
              refusals={outbox.refusals}
              onOpen={open}
            />
          </section>
          <div className={clsx("flex min-w-0 flex-1 flex-col", !isPicked && "max-lg:hidden")}>
            <div className="border-b p-1.5 lg:hidden">
              <Button variant="ghost" icon={<ArrowLeft />} onClick={() => open()}>
                Back to the queue
              </Button>
            </div>
            <OpenCard
              key={openId}
              id={openId}
              sighting={sighting}
              listed={queue.findings.find(({ id }) => id === openId)}
              changes={outbox.changes}
              decisions={decisions}
              hasKeys={ticks.ticked.length === 0}
              assignees={assignees}
              onSelect={select}
            />
          </div>
        </div>
      )}
      {moves.nearby.map((id) => (
        <Prefetch key={id} id={id} />
      ))}
      {decisions.dialog}
    </>
  );
}
