import { flowsInline } from "@/engine/in-page/dom";
import { fontSizeOf, styledAround, textOf } from "../in-page/survey";
import type { Rule } from "./rule";

const HEADING = "h1,h2,h3,h4,h5,h6,[role=heading]";
const HAS_OWN_MEANING = `${HEADING},a,button,label,legend,summary,caption,figure,table,dl,li,blockquote,header,footer,nav,[role=alert],[role=status],[aria-hidden=true]`;
const LARGER = 1.2;

export const fakeHeading: Rule = {
  name: "fake-heading",
  needs: ["style"],
  title: "Text is styled as a heading and is not one",
  expected: "A heading is marked as one (h1 to h6), so that screen readers can list it and jump to it.",
  find: (page) =>
    page.words.flatMap(({ parent, text }, at) => {
      const next = page.words[at + 1];
      // Prices, counts and sentences are often large and bold.
      if (!next || text.length > 60 || !/^\p{L}[^\d$€£]{2,}[^.!,:\d]$/u.test(text)) return [];
      const size = fontSizeOf(parent);
      const isBold = Number(getComputedStyle(parent).fontWeight) >= 600;
      if (!isBold || size < 17 || size < fontSizeOf(next.parent) * LARGER || parent.closest(HAS_OWN_MEANING)) return [];
      const block = styledAround(parent, (style) => !flowsInline(style));
      const follows = block?.nextElementSibling;
      if (!block || textOf(block) !== text || !follows?.contains(next.node) || next.parent.closest(HEADING)) return [];
      if (textOf(follows).length < 20 || block.previousElementSibling?.matches(HEADING)) return [];
      return { element: block, note: `It is bold, ${Math.round(size)}px and stands above smaller text.`, quote: text };
    }),
};
