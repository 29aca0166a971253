import { useState } from "react";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { useKey } from "../keys";

export type Ticks = {
  /** As they were when ticked, so that a finding that has changed since is not decided unseen. */
  ticked: FindingSummary[];
  toggle(finding: FindingSummary): void;
  remove(ids: string[]): void;
  clear(): void;
};

/** The findings that are selected for a bulk decision. One that is no longer in the queue does not count. */
export function useTicks(selectable: FindingSummary[], openId: string | undefined): Ticks {
  const [ticks, setTicks] = useState<FindingSummary[]>([]);
  const ticked = ticks.filter((tick) => selectable.some(({ id }) => id === tick.id));
  function toggle(finding: FindingSummary): void {
    const others = ticked.filter(({ id }) => id !== finding.id);
    setTicks(others.length < ticked.length ? others : [...others, finding]);
  }

  const open = selectable.find(({ id }) => id === openId);
  useKey("select", () => open && toggle(open));
  useKey("selectAll", () => setTicks(selectable));
  return {
    ticked,
    toggle,
    remove: (ids) => setTicks(ticked.filter(({ id }) => !ids.includes(id))),
    clear: () => setTicks([]),
  };
}
