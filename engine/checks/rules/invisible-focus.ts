import { isInSight } from "../in-page/survey";
import type { Stop } from "../in-page/tab-walk";
import type { Rule } from "./rule";

const MARKS = [
  "box-shadow",
  "border",
  "border-bottom",
  "background",
  "color",
  "text-decoration",
  "font-weight",
  "opacity",
  "transform",
  "filter",
  "content",
  "visibility",
  "fill",
  "stroke",
];
/** Their caret shows where the focus is. */
const HAS_CARET = "textarea,[contenteditable],input:read-write";

function marksOf(element: Element, pseudo?: string): string {
  const style = getComputedStyle(element, pseudo);
  if (pseudo && style.content === "none") return "";
  const isOutlined =
    style.outlineStyle !== "none" && style.outlineWidth !== "0px" && !/, 0\)$/.test(style.outlineColor);
  return [isOutlined && style.outline, ...MARKS.map((mark) => style.getPropertyValue(mark))].join();
}

/** All that could show an element's focus: its own style, and that of what lies in, around and beside it. */
export function looksOf(element: HTMLElement): string {
  for (const animation of document.getAnimations()) if (animation instanceof CSSTransition) animation.finish();
  const { parentElement: parent, nextElementSibling: next } = element;
  const inside = [...element.querySelectorAll("*")].slice(0, 5);
  const labels = (element as HTMLInputElement).labels ?? [];
  return [element, parent, parent?.parentElement, next, ...inside, ...labels]
    .map((part) => part && [marksOf(part), marksOf(part, "::before"), marksOf(part, "::after")])
    .join();
}

export const invisibleFocus: Rule<Stop[]> = {
  name: "invisible-focus",
  needs: ["style"],
  title: "The keyboard focus cannot be seen",
  expected: "A control that has the focus looks different, with an outline for instance.",
  find: (stops) =>
    stops.flatMap(({ element, looks, wasInSight }) => {
      // A restyled checkbox or file field is out of sight, and shows its focus on its label.
      if (!wasInSight && !element.matches("input,select,textarea") && ![...element.children].some(isInSight))
        return { element, note: "Tab stops on it while it is out of sight." };
      if (element.matches(HAS_CARET) || looks !== looksOf(element)) return [];
      return { element, note: "It looks the same with the focus as without." };
    }),
};
