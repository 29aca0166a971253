import { focusedElement, is } from "./dom";
import { programLink, usable } from "./pointer";
import type { Control, Obstacle } from "./shapes";

const GROUPS =
  "[role=radiogroup],[role=tablist],[role=menu],[role=menubar],[role=listbox],[role=tree],[role=toolbar],[role=grid]";
/** A date field keeps the focus for a Tab on each of its parts. */
const MOST_TABS_IN_PLACE = 10;

let passed: Element[] = [];

/** Where a control is from the focus, asked before each press of Tab. */
export function tabProgress(
  ref: string,
  isFirst: boolean,
): { control: Control; kind: "reached" | "ahead" | "behind" } | Obstacle {
  const found = usable(ref);
  if ("obstacle" in found) return found;
  const { element, control } = found;
  const focused = focusedElement();
  if (focused === element) return programLink(found) ?? { control, kind: "reached" };
  if (isFirst) passed = [];
  const isSameGroup =
    focused && is(element, "input") && element.type === "radio"
      ? focused.matches(`[name="${CSS.escape(element.name)}"]`)
      : element.closest(GROUPS)?.contains(focused);
  if (isSameGroup && (element.tabIndex < 0 || is(element, "input"))) return { obstacle: "in-a-group", control };
  if (focused && focused !== document.body && focused.localName !== "iframe") {
    const hasComeRound =
      passed.at(-1) === focused
        ? passed.filter((each) => each === focused).length > MOST_TABS_IN_PLACE
        : passed.includes(focused);
    if (hasComeRound) return { obstacle: "no-tab-stop", control };
    passed.push(focused);
  }
  const isBehind =
    focused !== null &&
    (focused.compareDocumentPosition(element) & Node.DOCUMENT_POSITION_PRECEDING) !== 0 &&
    focused.getRootNode() === element.getRootNode();
  return { control, kind: isBehind ? "behind" : "ahead" };
}
