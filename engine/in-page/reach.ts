import { drawnAncestors, elementAt, focusedElement, toBox } from "./dom";
import type { Line } from "./shapes";

const FLOATING =
  "dialog[open],[role=dialog],[role=alertdialog],[role=alert],[role=status],[aria-live],[role=menu],[role=listbox],:popover-open";

/** The part of a page that an observation reads: a band around the viewport, so that its cost does not grow with the page. */
export class Reach {
  moreAbove = false;
  moreBelow = false;
  /** Dialogs, menus and messages, wherever in the markup they are. */
  readonly floating = [...document.querySelectorAll(FLOATING)].filter((element) =>
    element.checkVisibility({ visibilityProperty: true }),
  );
  readonly #height = innerHeight;
  readonly #documentTop = -scrollY;
  readonly #parked: DOMRect[] = [];
  #holdersOfVisible?: Set<Element>;

  constructor(private readonly screens: { above: number; below: number }) {}

  distanceOf(rect: DOMRect): number {
    if (rect.top > this.#height) return Math.round(rect.top - this.#height);
    const isParked = this.#parked.some(({ top, bottom }) => rect.top >= top - 50 && rect.bottom <= bottom + 50);
    return rect.bottom < 0 && !isParked ? Math.round(rect.bottom) : 0;
  }

  placeOf(rect: DOMRect): Pick<Line, "distance" | "top" | "box"> {
    const distance = this.distanceOf(rect);
    return { distance, top: Math.round(rect.top), box: distance === 0 ? toBox(rect) : undefined };
  }

  isOnScreen(element: Element): boolean {
    const rect = element.getBoundingClientRect();
    return this.distanceOf(rect) === 0 && rect.right > 0 && rect.left < innerWidth && rect.height > 0;
  }

  leavesOut(rect: DOMRect, element?: Element): boolean {
    const distance = this.distanceOf(rect);
    if (distance >= -this.screens.above * this.#height && distance <= this.screens.below * this.#height) return false;
    if (element && this.#holders().has(element)) return false;
    if (element && this.#parked.length < 20 && this.#isParked(element, rect)) {
      this.#parked.push(rect);
      return false;
    }
    if (distance < 0) this.moreAbove = true;
    else this.moreBelow = true;
    return true;
  }

  /** Text that is moved off the top of the page, where no scrolling shows it and a screen reader still reads it. */
  #isParked(element: Element, rect: DOMRect): boolean {
    return rect.bottom < this.#documentTop && Number.parseFloat(getComputedStyle(element).top) < -this.#height;
  }

  /** A far-off element can still hold something that is fixed to the screen, or that overflows onto it. */
  #holders(): Set<Element> {
    if (this.#holdersOfVisible) return this.#holdersOfVisible;
    const spots = [0.03, 0.5, 0.97];
    const onScreen = spots.flatMap((x) => spots.map((y) => elementAt(x * innerWidth, y * this.#height)));
    this.#holdersOfVisible = new Set(
      [...onScreen, ...this.floating, focusedElement()].flatMap((element) => [...drawnAncestors(element)]),
    );
    return this.#holdersOfVisible;
  }
}
