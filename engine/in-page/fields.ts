import { fieldValue, optionLabels, secretFields } from "./controls";
import { collapse, focusedElement, is } from "./dom";
import { reach, usable } from "./pointer";
import { elementOf } from "./refs";
import type { Control, Field, Obstacle } from "./shapes";

/** Inputs that are picked from a widget, where typed text depends on the locale. */
const PICKED_TYPES = /^(date|time|datetime-local|month|week|color|range)$/;
const NOT_TEXT_TYPES = /^(checkbox|radio|button|submit|reset|image|file)$/;

/** `shownAs` is given for a secret: the text with its tokens, which is all that is read out of the field afterwards. */
type Entry = { value: string; byPointer: boolean; appends?: boolean; shownAs?: string };

function announceChange(element: HTMLElement): void {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

function mark(element: Element, { shownAs, appends }: Entry): void {
  if (shownAs) secretFields.set(element, shownAs);
  else if (!appends) secretFields.delete(element);
}

export function originOf(ref: string): string | undefined {
  return elementOf(ref)?.ownerDocument.defaultView?.origin;
}

/** Focuses a field, ready for real typing over or after what it holds. A picked value is set here. */
export function focusField(ref: string, entry: Entry): Field | Obstacle {
  const found = entry.byPointer ? reach(ref) : usable(ref);
  if ("obstacle" in found) return found;
  const { element, control } = found;
  const isInput = is(element, "textarea") || (is(element, "input") && !NOT_TEXT_TYPES.test(element.type));
  if (!isInput && !element.isContentEditable) return { obstacle: "not-a-field", control };
  if (isInput && element.readOnly) return { obstacle: "read-only", control };
  element.focus({ preventScroll: true });
  // Typing goes wherever the focus is, and a page can move it.
  if (focusedElement() !== element) return { obstacle: "not-a-field", control };
  const type = is(element, "input") ? element.type : "";
  const isPicked = isInput && PICKED_TYPES.test(type);
  if (isPicked) {
    const before = element.value;
    element.value = entry.value;
    if (element.value.toLowerCase() !== entry.value.toLowerCase()) {
      element.value = before;
      return { obstacle: "bad-value", control, about: type };
    }
    announceChange(element);
  } else {
    const selection = element.ownerDocument.getSelection();
    if (isInput) element.select();
    else selection?.selectAllChildren(element);
    if (entry.appends) selection?.modify("move", "forward", "documentboundary");
  }
  mark(element, entry);
  return { control, isPassword: type === "password", needsTyping: !isPicked };
}

/** Types in the same instant as it checks the focus. Key events go to whichever frame has taken the focus by then. */
export function insertSecret(ref: string, value: string): boolean {
  const element = elementOf(ref);
  return (
    element !== undefined &&
    focusedElement() === element &&
    element.ownerDocument.execCommand("insertText", false, value)
  );
}

export function heldValue(ref: string): string {
  const element = elementOf(ref);
  return element ? fieldValue(element).slice(0, 20_000) : "";
}

export function choose(ref: string, entry: Entry): { control: Control } | Obstacle {
  const found = usable(ref);
  if ("obstacle" in found) return found;
  const { element, control } = found;
  if (!is(element, "select")) return { obstacle: "not-a-select", control };
  const reached = entry.byPointer ? reach(ref) : found;
  if ("obstacle" in reached) return reached;
  const wanted = collapse(entry.value);
  const options = [...element.options].filter((option) => !option.matches(":disabled") && !option.hidden);
  const option =
    options.find(({ label }) => collapse(label) === wanted) ??
    options.find(({ label }) => collapse(label).toLowerCase() === wanted.toLowerCase()) ??
    options.find(({ value }) => value === entry.value);
  if (!option) return { obstacle: "no-such-option", control, about: optionLabels(element).slice(0, 20_000) };
  element.focus({ preventScroll: true });
  option.selected = element.multiple ? !option.selected : true;
  mark(element, entry);
  announceChange(element);
  return { control };
}
