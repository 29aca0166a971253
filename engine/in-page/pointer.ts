import { CONTROL_SELECTOR, describe, isDisabled } from "./controls";
import {
  addressOf,
  collapse,
  contentRect,
  drawnAncestors,
  drawnChildren,
  elementAt,
  frameDocument,
  inTopViewport,
  isElement,
  OPAQUE_TAGS,
} from "./dom";
import { hasChanged } from "./identity";
import { nextFrame } from "./quiet";
import { elementOf, numberRefsFrom, refOf } from "./refs";
import type { Aim, Control, Obstacle } from "./shapes";

const SPOTS = [
  [0.5, 0.5],
  [0.15, 0.5],
  [0.85, 0.5],
  [0.5, 0.15],
  [0.5, 0.85],
] as const;
const CLICK_EVENTS = ["pointerdown", "mousedown", "pointerup", "mouseup", "click"];

export type Usable = { element: HTMLElement; control: Control };

/** The control behind a ref, if it is still the one that was observed and takes input. */
export function usable(ref: string): Usable | Obstacle {
  const element = elementOf(ref);
  if (!element) return { obstacle: "gone" };
  const control = describe(element);
  if (hasChanged(element, control.name)) return { obstacle: "changed", control };
  return isDisabled(element) ? { obstacle: "disabled", control } : { element, control };
}

/** A restyled checkbox is worked through its label. */
function surfacesOf(element: Element): Element[] {
  return [element, ...((element as HTMLInputElement).labels ?? [])];
}

/** Finds a point where a person's pointer would land on the control. Nothing is ever forced. */
export function reach(ref: string): (Usable & Aim) | Obstacle {
  const found = usable(ref);
  if ("obstacle" in found) return found;
  const { element, control } = found;
  const surfaces = surfacesOf(element);
  let cover: Element | undefined;
  for (const surface of surfaces) {
    for (const scrolled of [false, true]) {
      if (scrolled) surface.scrollIntoView({ block: "center", inline: "center", behavior: "instant" });
      for (const [x, y] of pointsOn(surface)) {
        const hit = elementAt(x, y);
        if (!hit) continue;
        const path = [...drawnAncestors(hit)];
        const at = path.findIndex((ancestor) => surfaces.includes(ancestor));
        const hitsOtherControl = path
          .slice(0, Math.max(at, 0))
          .some((inner) => inner.matches(CONTROL_SELECTOR) && !element.shadowRoot);
        if (at >= 0 && !hitsOtherControl) return { element, control, x, y };
        if (scrolled && at < 0 && !hit.contains(surface)) cover ??= hit;
      }
    }
  }
  return cover ? { obstacle: "covered", control, about: nameOfCover(cover) } : { obstacle: "hidden", control };
}

function pointsOn(surface: Element): [number, number][] {
  return [...surface.getClientRects()]
    .slice(0, 3)
    .map((rect) => inTopViewport(rect, surface.ownerDocument))
    .filter((rect) => rect.width > 0 && rect.height > 0)
    .flatMap((rect) => SPOTS.map(([x, y]): [number, number] => [rect.x + rect.width * x, rect.y + rect.height * y]));
}

function nameOfCover(cover: Element): string {
  return (
    collapse((cover as HTMLElement).innerText ?? "").slice(0, 20_000) || `an element <${cover.localName}> with no text`
  );
}

function forMouse(x: number, y: number): { x: number; y: number } {
  return { x: x - (visualViewport?.offsetLeft ?? 0), y: y - (visualViewport?.offsetTop ?? 0) };
}

/** Such a link would start a program on the worker's machine. */
export function programLink({ element, control }: Usable): Obstacle | undefined {
  const protocol = addressOf(element)?.protocol ?? "https:";
  return /^(https?|javascript|blob|data|about):$/.test(protocol)
    ? undefined
    : { obstacle: "not-a-web-link", control, about: protocol };
}

export function aim(ref: string): Aim | Obstacle {
  const reached = reach(ref);
  if ("obstacle" in reached) return reached;
  return programLink(reached) ?? { control: reached.control, ...forMouse(reached.x, reached.y) };
}

/** Carries a point of a frame of another origin out into this frame. */
export async function aimThrough(
  frameRef: string,
  innerX: number,
  innerY: number,
): Promise<{ x: number; y: number } | Obstacle> {
  const frame = elementOf(frameRef);
  if (!frame) return { obstacle: "gone" };
  for (const scrolled of [false, true]) {
    if (scrolled)
      frame.scrollIntoView({ block: innerY < frame.clientHeight / 2 ? "start" : "end", behavior: "instant" });
    // The browser routes input to another process by what it last drew.
    await nextFrame().then(nextFrame);
    const rect = contentRect(frame);
    const [x, y] = [rect.x + innerX, rect.y + innerY];
    const hit = elementAt(x, y);
    if (hit === frame) return forMouse(x, y);
    if (scrolled && hit) return { obstacle: "covered", about: nameOfCover(hit) };
  }
  return { obstacle: "hidden" };
}

let guard: { listening: AbortController; isOnTarget?: boolean } | undefined;

/** The page can move between aiming and pressing. Until `clickMissed`, a press that lands elsewhere is swallowed. */
export function guardClick(ref: string): undefined {
  clickMissed();
  const element = elementOf(ref);
  const surfaces = element ? surfacesOf(element) : [];
  const current: typeof guard = { listening: new AbortController() };
  guard = current;
  const judge = (event: Event): void => {
    if (!event.isTrusted) return;
    current.isOnTarget ??= event.composedPath().some((node) => surfaces.includes(node as Element));
    if (current.isOnTarget) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  };
  for (const each of new Set([window, element?.ownerDocument.defaultView])) {
    for (const type of CLICK_EVENTS)
      each?.addEventListener(type, judge, { capture: true, signal: current.listening.signal });
  }
}

export function clickMissed(): boolean {
  const ended = guard;
  guard = undefined;
  ended?.listening.abort();
  return ended?.isOnTarget === false;
}

/** A ref for the one element that shows exactly this text: a drop zone, an option, or something clickable with no sign of it. */
export function refForText(text: string, firstRef: number, among = "*"): { ref: string; nextRef: number } | Obstacle {
  numberRefsFrom(firstRef);
  const wanted = collapse(text).toLowerCase();
  const search = (element: HTMLElement): HTMLElement[] => {
    if (getComputedStyle(element).display === "none") return [];
    const framed = frameDocument(element)?.body;
    const children = framed
      ? [framed]
      : OPAQUE_TAGS.has(element.localName)
        ? []
        : [...drawnChildren(element)].filter(isElement);
    const inner = children.flatMap(search);
    if (inner.length > 0 || (element.textContent ?? "").length > 4 * wanted.length + 200 || !element.matches(among))
      return inner;
    return collapse(element.innerText ?? "").toLowerCase() === wanted ? [element] : [];
  };
  const [found, ...others] = document.body ? search(document.body) : [];
  if (!found) return { obstacle: "no-such-text" };
  return others.length > 0 ? { obstacle: "ambiguous-text" } : { ref: refOf(found), nextRef: numberRefsFrom(firstRef) };
}

/** Scrolls the box around a control, or else the one in the middle of the screen. Says whether anything moved. */
export function scroll({ screens, pixels }: { screens: number; pixels?: number }, ref: string): boolean {
  const page = document.scrollingElement;
  // A small box in the middle of the screen must not keep the page itself from scrolling.
  const boxes = [...drawnAncestors(ref ? elementOf(ref) : elementAt(innerWidth / 2, innerHeight / 2))];
  for (const box of [...boxes.filter((each) => ref || each.clientHeight > innerHeight / 2), page, ...boxes]) {
    const isPage = box === box?.ownerDocument.scrollingElement;
    if (!box || !(isPage || /auto|scroll/.test(getComputedStyle(box).overflowY))) continue;
    const before = box.scrollTop;
    box.scrollBy({ top: pixels ?? screens * 0.9 * Math.min(box.clientHeight, innerHeight), behavior: "instant" });
    if (box.scrollTop !== before) return true;
  }
  return false;
}
