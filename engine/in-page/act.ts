import { CONTROL_SELECTOR, describe, isDisabled, optionLabels } from "./controls";
import { collapse, drawnAncestors, elementAt, focusedElement, inTopViewport, is } from "./dom";
import { elementOf } from "./refs";
import type { Aim, Control, Field, Obstacle } from "./shapes";

const SPOTS = [
  [0.5, 0.5],
  [0.15, 0.5],
  [0.85, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
] as const;
/** Inputs that are picked from a widget, where typed text depends on the locale. */
const PICKED_TYPES = /^(date|time|datetime-local|month|week|color|range)$/;
const NOT_TEXT_TYPES = /^(checkbox|radio|button|submit|reset|image|file)$/;

type Reached = { element: HTMLElement; control: Control; x: number; y: number };

/** Finds a point where a person's pointer would land on the control. Nothing is ever forced. */
function reach(ref: string): Reached | Obstacle {
  const element = elementOf(ref);
  if (!element) return { obstacle: "gone" };
  const control = describe(element);
  if (isDisabled(element)) return { obstacle: "disabled", control };
  // A restyled checkbox is worked through its label.
  const surfaces = [element, ...((element as HTMLInputElement).labels ?? [])];
  let cover: Element | undefined;
  for (const surface of surfaces) {
    for (const scrolled of [false, true]) {
      if (scrolled) surface.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
      for (const [x, y] of pointsOn(surface)) {
        const hit = elementAt(x, y);
        if (!hit) continue;
        const path = [...drawnAncestors(hit)];
        const at = path.findIndex((ancestor) => surfaces.includes(ancestor as HTMLElement));
        const hitsOtherControl = path
          .slice(0, Math.max(at, 0))
          .some((inner) => inner.matches(CONTROL_SELECTOR) && !element.shadowRoot);
        if (at >= 0 && !hitsOtherControl) return { element, control, x, y };
        if (scrolled && at < 0 && !hit.contains(surface)) cover ??= hit;
      }
    }
  }
  return cover
    ? { obstacle: "covered", control, about: nameOfCover(cover as HTMLElement) }
    : { obstacle: "hidden", control };
}

function pointsOn(surface: Element): [number, number][] {
  return [...surface.getClientRects()]
    .slice(0, 3)
    .map((rect) => inTopViewport(rect, surface.ownerDocument))
    .filter((rect) => rect.width > 0 && rect.height > 0)
    .flatMap((rect) => SPOTS.map(([x, y]): [number, number] => [rect.x + rect.width * x, rect.y + rect.height * y]));
}

function nameOfCover(cover: HTMLElement): string {
  const words = collapse(cover.innerText ?? "").slice(0, 20_000);
  return words || `an element <${cover.localName}> with no text`;
}

export function aim(ref: string): Aim | Obstacle {
  const reached = reach(ref);
  if ("obstacle" in reached) return reached;
  const { element, control, x, y } = reached;
  // Such a link would start a program on the worker's machine.
  if (is(element, "a") && element.href && !/^(https?|javascript|blob|data|about):$/.test(element.protocol)) {
    return { obstacle: "not-a-web-link", control, about: element.protocol };
  }
  const viewport = visualViewport ?? { offsetLeft: 0, offsetTop: 0 };
  return { control, x: x - viewport.offsetLeft, y: y - viewport.offsetTop };
}

function announceChange(element: HTMLElement): void {
  element.dispatchEvent(new Event("input", { bubbles: true, composed: true }));
  element.dispatchEvent(new Event("change", { bubbles: true }));
}

/** Focuses a field and selects what it holds, ready for real typing. A picked value is set here. */
export function focusField(ref: string, text: string): Field | Obstacle {
  const reached = reach(ref);
  if ("obstacle" in reached) return reached;
  const { element, control } = reached;
  const isInput = is(element, "textarea") || (is(element, "input") && !NOT_TEXT_TYPES.test(element.type));
  if (!isInput && !element.isContentEditable) return { obstacle: "not-a-field", control };
  if (isInput && element.readOnly) return { obstacle: "read-only", control };
  element.focus({ preventScroll: true });
  // Typing goes wherever the focus is, and a page can move it.
  if (focusedElement() !== element) return { obstacle: "not-a-field", control };
  const type = is(element, "input") ? element.type : "";
  if (isInput && PICKED_TYPES.test(type)) {
    const before = element.value;
    element.value = text;
    if (element.value !== text.toLowerCase() && element.value !== text) {
      element.value = before;
      return { obstacle: "bad-value", control, about: type };
    }
    announceChange(element);
  } else if (isInput) element.select();
  else element.ownerDocument.getSelection()?.selectAllChildren(element);
  return { control, isPassword: type === "password", needsTyping: !PICKED_TYPES.test(type) };
}

export function choose(ref: string, wanted: string): { control: Control } | Obstacle {
  const reached = reach(ref);
  if ("obstacle" in reached) return reached;
  const { element, control } = reached;
  if (!is(element, "select")) return { obstacle: "not-a-select", control };
  const options = [...element.options].filter((option) => !option.matches(":disabled") && !option.hidden);
  const option =
    options.find(({ label }) => collapse(label) === collapse(wanted)) ??
    options.find(({ label }) => collapse(label).toLowerCase() === collapse(wanted).toLowerCase()) ??
    options.find(({ value }) => value === wanted);
  if (!option) return { obstacle: "no-such-option", control, about: optionLabels(element).slice(0, 20_000) };
  element.focus({ preventScroll: true });
  option.selected = true;
  announceChange(element);
  return { control };
}

/** Scrolls the box around a control, or else the one in the middle of the screen. Says whether anything moved. */
export function scroll({ screens, pixels }: { screens: number; pixels?: number }, ref: string): boolean {
  const start = ref ? elementOf(ref) : elementAt(innerWidth / 2, innerHeight / 2);
  for (const box of [...drawnAncestors(start), document.scrollingElement]) {
    const isPage = box === box?.ownerDocument.scrollingElement;
    if (!box || !(isPage || /auto|scroll/.test(getComputedStyle(box).overflowY))) continue;
    const before = box.scrollTop;
    box.scrollBy({ top: pixels ?? screens * 0.9 * Math.min(box.clientHeight, innerHeight), behavior: "instant" });
    if (box.scrollTop !== before) return true;
  }
  return false;
}
