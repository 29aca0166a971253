import { describe } from "@/engine/in-page/controls";
import { FIELDS, isInSight, isPinned } from "../in-page/survey";
import type { Stop } from "../in-page/tab-walk";
import type { Rule } from "./rule";

/** Whether `to` comes before `from` for a reader: straight above it, or earlier on its line. */
function isBehind(from: Element, to: Element): boolean {
  const [a, b] = [from.getBoundingClientRect(), to.getBoundingClientRect()];
  if (b.bottom <= a.top + 2) return b.left < a.right && b.right > a.left;
  const isEarlier = getComputedStyle(from).direction === "rtl" ? b.left >= a.right : b.right <= a.left;
  return Math.abs(a.top - b.top) < 8 && isEarlier;
}

function areSiblings(from: Element, to: Element): boolean {
  return (
    from.parentElement === to.parentElement || from.parentElement?.parentElement === to.parentElement?.parentElement
  );
}

export const focusOrder: Rule<Stop[]> = {
  name: "focus-order",
  needs: ["style"],
  title: "Tab moves through the page out of order",
  expected: "The focus moves in the order in which the page is read.",
  find: (stops) => {
    const path = stops
      .map(({ element }) => element)
      .filter((stop) => isInSight(stop) && !isPinned(stop) && stop.getClientRects().length === 1);
    const jumps = path.flatMap((from, at) => {
      const to = path[at + 1];
      if (!to) return [];
      const isForced =
        from.tabIndex > 0 && Boolean(from.compareDocumentPosition(to) & Node.DOCUMENT_POSITION_PRECEDING);
      const isUp = to.getBoundingClientRect().bottom <= from.getBoundingClientRect().top;
      return isBehind(from, to) || (isForced && isUp) ? { from, to, isForced } : [];
    });
    // One step back is common and harmless, as with two buttons that float right.
    return jumps
      .filter(({ from, to, isForced }) => {
        const isInForm = from.matches(FIELDS) && to.matches(FIELDS) && from.closest("form") === to.closest("form");
        return (
          isForced ||
          isInForm ||
          (areSiblings(from, to) && jumps.some((next) => next.from === to && areSiblings(to, next.to)))
        );
      })
      .map(({ from, to }) => ({
        element: from,
        note: `After it, Tab goes back to what is read before it, such as "${describe(to).name}".`,
      }));
  },
};
