import { drawnAncestors, elementAt, focusedElement } from "./dom";

const SCREENS_ABOVE = 1;
const SCREENS_BELOW = 4;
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

  distanceOf(rect: DOMRect): number {
    if (rect.top > this.#height) return Math.round(rect.top - this.#height);
    const isParked = this.#parked.some(({ top, bottom }) => rect.top >= top - 50 && rect.bottom <= bottom + 50);
    return rect.bottom < 0 && !isParked ? Math.round(rect.bottom) : 0;
  }

  placeOf(rect: DOMRect): { distance: number; top: number } {
    return { distance: this.distanceOf(rect), top: Math.round(rect.top) };
  }

  isOnScreen(element: Element): boolean {
    const rect = element.getBoundingClientRect();
    return this.distanceOf(rect) === 0 && rect.right > 0 && rect.left < innerWidth && rect.height > 0;
  }

  holdsAll(rect: DOMRect): boolean {
    return rect.top >= -SCREENS_ABOVE * this.#height && rect.bottom <= (SCREENS_BELOW + 1) * this.#height;
  }

  leavesOut(rect: DOMRect, element?: Element): boolean {
    const distance = this.distanceOf(rect);
    if (distance >= -SCREENS_ABOVE * this.#height && distance <= SCREENS_BELOW * this.#height) return false;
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
