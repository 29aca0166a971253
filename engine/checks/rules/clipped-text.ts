import { drawnAncestors } from "@/engine/in-page/dom";
import { fontSizeOf, isInSight, linesOf, namesOf, type Survey, type Words } from "../in-page/survey";
import type { Rule } from "./rule";

const MOST_BOXES = 100;
const SLIDES = /carousel|slide|swiper|marquee|ticker|collaps|truncat|clamp|excerpt|teaser|preview/i;

/** An ellipsis, a fade or a way to see the rest shows that the cut is meant. */
function isMeant(box: HTMLElement): boolean {
  const style = getComputedStyle(box);
  const expands = [...(box.parentElement?.querySelectorAll("button,a,summary") ?? [])].some(
    (control) => control.hasAttribute("aria-expanded") || /\b(more|expand|show all|next)\b/i.test(control.textContent),
  );
  return (
    style.textOverflow === "ellipsis" ||
    style.webkitLineClamp !== "none" ||
    style.maskImage !== "none" ||
    SLIDES.test(namesOf(box)) ||
    box.hasAttribute("title") ||
    (expands && box.parentElement?.matches("main,body") === false) ||
    box.nextElementSibling?.hasAttribute("aria-expanded") === true
  );
}

/** Text that a nearer box scrolls or cuts, or that is placed by hand, is not this box's to lose. */
function flowsIn(box: HTMLElement, { parent }: Words): boolean {
  const around = [...drawnAncestors(parent)];
  return around.slice(0, around.indexOf(box)).every((inner) => {
    const { overflow, position, transform, textIndent } = getComputedStyle(inner);
    return overflow === "visible" && !/absolute|fixed/.test(position) && transform === "none" && textIndent === "0px";
  });
}

function cutWords(box: HTMLElement, page: Survey): Words | undefined {
  const { overflowX, overflowY } = getComputedStyle(box);
  const edge = box.getBoundingClientRect();
  const inside = page.words.filter(
    (words) => box.contains(words.node) && /[\p{L}\d]{2}/u.test(words.text) && flowsIn(box, words),
  );
  const showsSome = inside.some(({ node }) =>
    linesOf(node).some(({ top, left }) => top < edge.bottom - 4 && left < edge.right - 4 && left >= edge.left - 4),
  );
  return inside.find(({ node, parent }) => {
    const slack = fontSizeOf(parent) / 2;
    const isCut = ({ right, bottom }: DOMRect): boolean =>
      (/hidden|clip/.test(overflowX) && right > edge.right + slack) ||
      (/hidden|clip/.test(overflowY) && bottom > edge.bottom + slack);
    return showsSome && linesOf(node).some(isCut);
  });
}

export const clippedText: Rule = {
  name: "clipped-text",
  symptom: "layout-broken",
  kind: "usability",
  title: "Text is cut off",
  expected: "A box grows with its text, or scrolls, or shows that there is more.",
  find: (page) =>
    page.elements
      .filter((box) => box !== document.body && /hidden|clip/.test(getComputedStyle(box).overflow))
      .filter((box) => box.scrollHeight > box.clientHeight + 4 || box.scrollWidth > box.clientWidth + 4)
      .slice(0, MOST_BOXES)
      .filter((box) => box.clientHeight >= 8 && box.clientWidth >= 24 && isInSight(box) && !isMeant(box))
      .flatMap((box) => {
        const cut = cutWords(box, page);
        if (!cut) return [];
        const note = `It needs ${box.scrollWidth}×${box.scrollHeight}px and has ${box.clientWidth}×${box.clientHeight}px, so part of "${cut.text}" cannot be read.`;
        return { element: box, note };
      }),
};
