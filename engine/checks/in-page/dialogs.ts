import { nameOf } from "@/engine/in-page/controls";
import { drawnAncestors, elementAt, focusedElement } from "@/engine/in-page/dom";
import { chosenElement } from "./candidates";
import type { DialogState } from "./shapes";
import { isInSight, isVisible } from "./survey";
import { tabbablesIn } from "./tabbable";

const CLOSER = /^(close|cancel|dismiss|done|ok|got it|no\b|not now|[×✕✖x]$)/i;

let opened: Element | undefined;

/** A fixed layer over the whole screen. An app's own shell holds its main part, and is none. */
function backdrop(): Element | undefined {
  return [...drawnAncestors(elementAt(2, innerHeight - 2))].find((layer) => {
    const { width, height } = layer.getBoundingClientRect();
    const covers = width >= innerWidth * 0.95 && height >= innerHeight * 0.95;
    return covers && getComputedStyle(layer).position === "fixed" && !layer.querySelector("main,[role=main]");
  });
}

/** Those that are marked as dialogs, or else a layer that acts as one. */
export function openDialogs(): Element[] {
  const marked = [...document.querySelectorAll("dialog[open],[role=dialog],[role=alertdialog]")].filter(isInSight);
  const layer = backdrop();
  return marked.length === 0 && layer && tabbablesIn(layer).length > 0 ? [layer] : marked;
}

/** Whether a dialog has opened that is not one of these. The other questions here are then about it. */
export function noteNewDialog(earlier: Element[]): boolean {
  opened = openDialogs().find((dialog) => !earlier.includes(dialog));
  return opened !== undefined;
}

export function dialogState(): DialogState {
  const focused = focusedElement();
  const opener = chosenElement();
  const isInside = [...drawnAncestors(focused)].some((ancestor) => ancestor === opened);
  const isNowhere = !focused || focused === document.body || !focused.checkVisibility();
  return {
    isOpen: opened !== undefined && isInSight(opened),
    isModal: opened?.matches(":modal,[aria-modal=true]") || backdrop() !== undefined,
    stops: opened ? tabbablesIn(opened).length : 0,
    focus: isNowhere ? "nowhere" : isInside ? "inside" : "outside",
    openerRemains: opener !== undefined && isVisible(opener),
  };
}

export function focusCloser(): boolean {
  const closer = opened && tabbablesIn(opened).find((control) => CLOSER.test(nameOf(control)));
  closer?.focus();
  return closer !== undefined;
}
