import { fontSizeOf, isInSight } from "../in-page/survey";
import type { Rule } from "./rule";

const SMALLEST_PX = 10;
/** Below this, text is hidden on purpose. */
const HIDDEN_PX = 3;
const SHORTEST_TEXT = 12;

export const tinyText: Rule = {
  name: "tiny-text",
  symptom: "layout-broken",
  kind: "usability",
  title: "Text is too small to read",
  expected: `Text is at least ${SMALLEST_PX}px high on the screen.`,
  find: (page) => {
    const { clientWidth } = document.documentElement;
    if (clientWidth > screen.width * 2 && !document.querySelector("meta[name=viewport]")) {
      const note = `The page has no viewport meta tag, so a phone shrinks ${clientWidth}px of it into ${screen.width}px.`;
      return [{ element: document.documentElement, note }];
    }
    return page.words.flatMap(({ parent, text }) => {
      const size = text.length < SHORTEST_TEXT ? 0 : fontSizeOf(parent);
      if (size < HIDDEN_PX || size >= SMALLEST_PX || !isInSight(parent) || parent.closest("sup,sub,[aria-hidden=true]"))
        return [];
      return { element: parent, note: `Its text is ${size.toFixed(1)}px high.` };
    });
  },
};
