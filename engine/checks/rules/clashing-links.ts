import { nameOf } from "@/engine/in-page/controls";
import type { Rule } from "./rule";

const MOST_LINKS = 400;
/** What tells a screen reader's user which of several like links this one is. */
const CONTEXT = "p,li,tr,dd,article,section,nav,aside,header,footer,form,figure";

/** A link that is alone in its item or paragraph has the list around that for context. */
function contextOf(link: Element): Element | null {
  const context = link.closest(CONTEXT);
  const isAlone = context?.matches("p,li") && context.textContent.trim() === link.textContent.trim();
  return context && isAlone ? context.parentElement : (context ?? link.parentElement);
}

function nameAndTitle(link: HTMLElement): string {
  return `${nameOf(link)} ${link.title}`.trim().toLowerCase();
}

export const clashingLinks: Rule = {
  name: "clashing-link-text",
  ofContent: true,
  title: "Links with the same text lead to different places",
  expected: "Links that lead to different places have different names, or words around them that tell them apart.",
  find: (page) => {
    const links = page.all<HTMLAnchorElement>("a[href]:not([aria-describedby],[href^='#'])").slice(0, MOST_LINKS);
    const neighbours = [...Map.groupBy(links, contextOf)].filter(
      ([context, group]) => group.length > 1 && !context?.querySelector(":scope > :is(h2,h3,h4) ~ :is(h2,h3,h4)"),
    );
    return neighbours
      .flatMap(([, group]) => [...Map.groupBy(group, nameAndTitle)])
      .flatMap(([name, [first, ...others]]) => {
        const other = others.find(({ pathname }) => pathname !== first?.pathname);
        if (!first || !other || !/\p{L}{2}/u.test(name)) return [];
        const note = `It leads to ${first.pathname}, and another of that name beside it to ${other.pathname}.`;
        return { element: first, note };
      });
  },
};
