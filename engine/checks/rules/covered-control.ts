import { isDisabled, nameOf } from "@/engine/in-page/controls";
import { elementAt } from "@/engine/in-page/dom";
import { openDialogs } from "../in-page/dialogs";
import { spotOf } from "../in-page/spots";
import { isInSight, styledAround } from "../in-page/survey";
import { tabbablesIn } from "../in-page/tabbable";
import type { Rule } from "./rule";

const MOST_CONTROLS = 150;
const DISMISSES = /close|dismiss|accept|agree|reject|decline|allow|got it|no thanks|^ok|[×✕✖]/i;

const SPOTS = [
  [0.5, 0.5],
  [0.2, 0.25],
  [0.8, 0.75],
] as const;

/** The floating box that lies over all of a control and of what it holds. */
function coverOf(control: HTMLElement, block: ScrollLogicalPosition): Element | undefined {
  control.scrollIntoView({ block, inline: "nearest", behavior: "instant" });
  const boxes = [control, ...control.children].flatMap((part) => [...part.getClientRects()]).slice(0, 6);
  let cover: Element | undefined;
  for (const { x, y, width, height } of boxes) {
    for (const [across, down] of SPOTS) {
      const hit = elementAt(x + width * across, y + height * down);
      const layer = hit && styledAround(hit, ({ position }) => /fixed|sticky|absolute/.test(position));
      if (!layer || layer.contains(control) || control.contains(layer) || hit.closest("label")) return undefined;
      cover ??= layer;
    }
  }
  return cover;
}

/** Scrolled out of a box that hides its overflow, a control lies under whatever is drawn there. */
function isDrawnInPlace(control: HTMLElement): boolean {
  const { x, y, width, height } = control.getClientRects()[0] ?? new DOMRect();
  return document.elementsFromPoint(x + width / 2, y + height / 2).includes(control);
}

export const coveredControl: Rule = {
  name: "covered-control",
  symptom: "obscured",
  kind: "usability",
  severity: "medium",
  needs: ["code"],
  title: "A control is covered and cannot be pressed",
  expected: "Every control can be scrolled clear of what floats over the page.",
  find: (page) =>
    (openDialogs().length > 0 ? [] : page.all("a[href],button,input,select,textarea"))
      .filter(
        (control) =>
          isInSight(control) &&
          !isDisabled(control) &&
          !control.matches("[type=checkbox],[type=radio],[type=file],[tabindex='-1']"),
      )
      .slice(0, MOST_CONTROLS)
      .flatMap((control) => {
        const cover = coverOf(control, "center");
        if (!cover || !isDrawnInPlace(control) || !coverOf(control, "start") || !coverOf(control, "end")) return [];
        const { width, height } = cover.getBoundingClientRect();
        const isScreen = width * height > innerWidth * innerHeight * 0.6;
        if (isScreen || tabbablesIn(cover).some((stop) => DISMISSES.test(nameOf(stop)))) return [];
        const { signature, name } = spotOf(cover);
        return { element: control, note: `However the page is scrolled, it lies under ${signature} "${name}".` };
      }),
};
