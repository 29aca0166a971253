import { useEffect, useState } from "react";
import { useKey } from "../keys";
import type { QueueState } from "./use-queue";

/** The next page is fetched once the open card is this near the end of the queue. */
const PAGE_LOOKAHEAD = 20;
const CARDS_AHEAD = 3;

type Moves = {
  /** The cards that a key may open next. */
  nearby: string[];
  /** Opens the nearest card that stays, if the open one is among those that leave. */
  advancePast(leaving: string[]): void;
};

export function useMoves(
  { findings, more }: QueueState,
  openId: string | undefined,
  open: (id?: string) => void,
): Moves {
  const ids = findings.map(({ id }) => id);
  const position = openId ? ids.indexOf(openId) : -1;
  // A card that someone else decides leaves the queue while it is open. Moves go on from where it was.
  const [lastPosition, setLastPosition] = useState(0);
  if (position >= 0 && position !== lastPosition) setLastPosition(position);
  const before = ids.slice(0, position >= 0 ? position : lastPosition).reverse();
  const after = ids.slice(position >= 0 ? position + 1 : lastPosition);

  useKey("next", () => after[0] && open(after[0]));
  useKey("previous", () => before[0] && open(before[0]));

  const loadMore = after.length < PAGE_LOOKAHEAD && !more?.isBlocked ? more?.load : undefined;
  useEffect(() => void loadMore?.(), [loadMore]);

  return {
    nearby: [...after.slice(0, CARDS_AHEAD), ...before.slice(0, 1)],
    advancePast(leaving) {
      if (openId && leaving.includes(openId)) open([...after, ...before].find((id) => !leaving.includes(id)));
    },
  };
}
