import type axeCore from "axe-core";
import type { AxeScope, Violation } from "./shapes";
import { flawsOf } from "./spots";
import { tabbablesIn } from "./tabbable";

/** Loaded into this world only when a check asks for it. */
declare const axe: typeof axeCore;

const WCAG_A_AND_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"];

const SMALLEST_TARGET = 24;
const MOST_TARGETS = 500;
/** axe takes about a second for this many elements. */
const LARGE_PAGE = 2000;
const SMALL_PART = 100;

/** Whether a small control has another close by. Where none has, axe need not be loaded to judge their size. */
export function hasCrowdedTargets(): boolean {
  const boxes = tabbablesIn(document.body)
    .slice(0, MOST_TARGETS)
    .map((target) => target.getBoundingClientRect());
  return boxes.some((box) => {
    const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
    const isNear = (other: DOMRect): boolean =>
      other !== box &&
      Math.hypot(Math.max(other.left - x, 0, x - other.right), Math.max(other.top - y, 0, y - other.bottom)) <
        SMALLEST_TARGET;
    return Math.min(box.width, box.height) < SMALLEST_TARGET && boxes.some(isNear);
  });
}

export function isLarge(mostElements = LARGE_PAGE): boolean {
  return document.getElementsByTagName("*").length > mostElements;
}

function isOnScreen(element: Element): boolean {
  const { top, bottom, height } = element.getBoundingClientRect();
  return height > 0 && bottom > 0 && top < innerHeight;
}

function partsOnScreen(element: Element): Element[] {
  const inner = element.getElementsByTagName("*");
  if (inner.length > SMALL_PART) return [...element.children].flatMap(partsOnScreen);
  return [element, ...inner].some(isOnScreen) ? [element] : [];
}

export async function accessibility({ runOnly = WCAG_A_AND_AA, quick = false }: AxeScope = {}): Promise<Violation[]> {
  const scope = quick && isLarge() ? { include: partsOnScreen(document.body) } : document;
  const { violations } = await axe.run(scope, {
    runOnly,
    resultTypes: ["violations"],
    elementRef: true,
    selectors: false,
    iframes: false,
    preload: false,
  });
  return violations.flatMap(({ id, help, impact, nodes }) => {
    const faults = nodes.flatMap(({ element, failureSummary = "" }) =>
      element ? { element, note: failureSummary } : [],
    );
    return flawsOf(id, faults).map((flaw) => ({ ...flaw, help, impact: impact ?? "minor" }));
  });
}
