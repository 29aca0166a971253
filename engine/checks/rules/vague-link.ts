import { nameOf } from "@/engine/in-page/controls";
import type { Rule } from "./rule";

const VAGUE = /^(click here|click|here|this|this link|this page|link|more|read more|learn more|more info|details)$/i;
/** These say nothing even in their sentence. The others pass where words around them explain them. */
const ALWAYS_VAGUE = /click|link|here/i;

export const vagueLink: Rule = {
  name: "vague-link-text",
  ofContent: true,
  title: "A link's text does not say where it leads",
  expected: "A link makes sense by itself, since screen readers list links without the text around them.",
  find: (page) =>
    page.all("a[href]:not([aria-describedby],[title])").flatMap((link) => {
      if (link.textContent.length > 40) return [];
      const name = nameOf(link).replace(/[^\p{L}]+$/u, "");
      const context = link.closest("p,li,tr,dd")?.textContent.trim() ?? "";
      if (!VAGUE.test(name) || (!ALWAYS_VAGUE.test(name) && context.length > name.length + 10)) return [];
      return { element: link, note: `Its whole name is "${name}".`, quote: name };
    }),
};
