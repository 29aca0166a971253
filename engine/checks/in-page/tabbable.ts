import { isDisabled } from "@/engine/in-page/controls";

const FOCUSABLE = "a[href],button,input,select,textarea,summary,iframe,[tabindex],[contenteditable]";

export function isTabbable(element: HTMLElement): boolean {
  return (
    element.matches(FOCUSABLE) &&
    (element.tabIndex >= 0 || (element.isContentEditable && !element.hasAttribute("tabindex"))) &&
    !isDisabled(element) &&
    element.checkVisibility({ visibilityProperty: true })
  );
}

export function tabbablesIn(root: Element): HTMLElement[] {
  return [...root.querySelectorAll<HTMLElement>(FOCUSABLE)].filter(isTabbable);
}
