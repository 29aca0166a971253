import { useQueryClient } from "@tanstack/react-query";
import { toast } from "sonner";
import { decideFindingAction, reopenFindingAction } from "@/app/(app)/board/actions";
import { unwrap } from "@/components/data/unwrap";
import { sentenceCase } from "@/components/ui/wording";
import { messageOf } from "@/lib/domain/errors";
import type { FindingSummary } from "@/lib/domain/views/finding";
import type { Filters } from "./board-address";
import { BOARD, type QueueData, queueQuery } from "./queries";

type Verdict = { status: "confirmed" | "rejected"; reason?: string; acknowledged?: boolean };

export type Decisions = {
  decide(finding: FindingSummary, verdict: Verdict): Promise<void>;
  reopen(finding: FindingSummary): Promise<void>;
};

type Moves = { advanceFrom(id: string): void; returnTo(id: string): void };

/** Nothing moves until the server has stored the decision, and a failure is thrown to whoever asked. */
export function useDecisions(filters: Filters, { advanceFrom, returnTo }: Moves): Decisions {
  const cache = useQueryClient();
  const refresh = (): Promise<void> => cache.invalidateQueries({ queryKey: [BOARD] });

  function dropFromQueue(id: string): void {
    cache.setQueryData<QueueData>(
      queueQuery(filters).queryKey,
      (queue) =>
        queue && {
          ...queue,
          pages: queue.pages.map((page) => ({ ...page, items: page.items.filter((item) => item.id !== id) })),
        },
    );
  }

  async function reopen({ id, version }: FindingSummary): Promise<void> {
    await unwrap(reopenFindingAction({ id, expectedVersion: version })).finally(refresh);
    returnTo(id);
    toast.success("Reopened");
  }

  async function decide({ id, version }: FindingSummary, verdict: Verdict): Promise<void> {
    try {
      const decided = await unwrap(decideFindingAction({ id, expectedVersion: version, ...verdict }));
      advanceFrom(id);
      dropFromQueue(id);
      const undo = (): Promise<unknown> => reopen(decided).catch((error) => toast.error(messageOf(error)));
      toast.success(sentenceCase(verdict.status), { duration: 8000, action: { label: "Undo", onClick: undo } });
    } finally {
      void refresh();
    }
  }

  return { decide, reopen };
}
