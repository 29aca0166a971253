import { drawnAncestors } from "@/engine/in-page/dom";
import { isInSight, isPinned, linesOf, type Words } from "../in-page/survey";
import type { Rule } from "./rule";

type Line = Words & { rect: DOMRect };

const MOST_TEXTS = 1500;
const MOST_PAIRS = 200;
/** Tight line spacing makes the boxes of letters overlap a little, and not the letters. */
const SHARE_OF_HEIGHT = 0.45;
const NARROWEST = 10;

function crosses(a: DOMRect, b: DOMRect): boolean {
  const width = Math.min(a.right, b.right) - Math.max(a.left, b.left);
  const height = Math.min(a.bottom, b.bottom) - Math.max(a.top, b.top);
  return width >= NARROWEST && height >= Math.min(a.height, b.height) * SHARE_OF_HEIGHT;
}

/** Neither cut away by a box around it, nor on a layer that is meant to lie over the other line. */
function isExposed({ parent, rect }: Line, other: Line): boolean {
  if (!isInSight(parent) || isPinned(parent) || parent.closest("[aria-hidden=true],[inert]")) return false;
  let isBacked = false;
  return [...drawnAncestors(parent)].every((box) => {
    const style = getComputedStyle(box);
    const { top, bottom, left, right } = box.getBoundingClientRect();
    const holds = rect.top + 4 >= top && rect.bottom - 4 <= bottom && rect.left + 4 >= left && rect.right - 4 <= right;
    if (style.overflow !== "visible" && !holds && box.matches("body *")) return false;
    if (box.contains(other.node)) return true;
    isBacked ||= style.backgroundColor !== "rgba(0, 0, 0, 0)" || style.backgroundImage !== "none";
    return (
      !(isBacked && style.position === "absolute") &&
      style.backfaceVisibility !== "hidden" &&
      !/^matrix\((?!1, 0, 0, 1)/.test(style.transform)
    );
  });
}

export const overlap: Rule = {
  name: "overlap",
  symptom: "layout-broken",
  kind: "usability",
  title: "Text is drawn over other text",
  expected: "Each piece of text has room of its own and can be read.",
  find: (page) => {
    const lines = page.words
      .slice(0, MOST_TEXTS)
      .filter(({ text }) => /[\p{L}\d]{2}/u.test(text))
      .flatMap((words) => linesOf(words.node).map((rect) => ({ ...words, rect })))
      .sort((a, b) => a.rect.top - b.rect.top);
    const pairs = lines.flatMap((line, at) =>
      lines
        .slice(at + 1, at + 20)
        .filter((other) => crosses(line.rect, other.rect))
        // The same words twice in one place are a shadow, or a line that was measured before and after its ellipsis.
        .filter((other) => other.text !== line.text || Math.abs(other.rect.top - line.rect.top) > 4)
        .map((other) => ({ line, other })),
    );
    return pairs
      .slice(0, MOST_PAIRS)
      .filter(({ line, other }) => isExposed(line, other) && isExposed(other, line))
      .map(({ line, other }) => ({
        element: line.parent,
        note: line.node === other.node ? "Its lines run into each other." : `It collides with "${other.text}".`,
      }));
  },
};
