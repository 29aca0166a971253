import { builtIn, collapse, drawnAncestors, drawnChildren, isElement, isText, OPAQUE_TAGS } from "@/engine/in-page/dom";

const MOST_ELEMENTS = 6000;
/** Far above what is ever shown, so that masking sees whole values before the real cut. */
const MOST_CHARACTERS = 20_000;
const UNREAD_TAGS = new Set([...OPAQUE_TAGS, "svg", "math", "select", "textarea"]);

export const FIELDS = "input:not([type=hidden],[type=submit],[type=button],[type=reset],[type=image]),select,textarea";
export const CODE = "code,pre,kbd,samp,tt,var,[class*=code i],[class*=highlight i]";

export type Words = { node: Text; parent: HTMLElement; text: string };

/** One walk over what a page draws, which every rule reads. What people have typed is no part of it. */
export class Survey {
  readonly elements: HTMLElement[] = [];
  readonly words: Words[] = [];

  constructor() {
    if (document.body) this.#read(document.body);
  }

  all<Kind extends HTMLElement = HTMLElement>(selector: string): Kind[] {
    return this.elements.filter((element): element is Kind => element.matches(selector));
  }

  #read(element: HTMLElement): void {
    const style = getComputedStyle(element);
    if (this.elements.length >= MOST_ELEMENTS || style.display === "none" || style.opacity === "0") return;
    const isDrawn = style.visibility === "visible";
    if (isDrawn) this.elements.push(element);
    if (UNREAD_TAGS.has(element.localName) || element.isContentEditable || style.contentVisibility === "hidden") return;
    for (const node of drawnChildren(element)) {
      if (isElement(node)) this.#read(node);
      else if (isDrawn && isText(node) && /\S/.test(node.data))
        this.words.push({ node, parent: element, text: collapse(node.data).slice(0, MOST_CHARACTERS) });
    }
  }
}

export function textOf(element: Element): string {
  return collapse(builtIn(element as HTMLElement, "innerText") ?? "").slice(0, MOST_CHARACTERS);
}

export function isVisible(element: Element): boolean {
  return element.checkVisibility({ visibilityProperty: true, opacityProperty: true });
}

/** Drawn where a sighted person can find it: not shrunk to a dot, nor parked off the page. */
export function isInSight(element: Element): boolean {
  const { width, height, right, bottom } = element.getBoundingClientRect();
  if (!isVisible(element) || width < 3 || height < 3 || right + scrollX <= 0 || bottom + scrollY <= 0) return false;
  const { clip, clipPath } = getComputedStyle(element);
  return !/^rect\([01]px, [01]px/.test(clip) && !/^inset\((50|100)%/.test(clipPath);
}

export function fontSizeOf(element: Element): number {
  return Number.parseFloat(getComputedStyle(element).fontSize);
}

export function linesOf(node: Text): DOMRect[] {
  const range = document.createRange();
  range.selectNodeContents(node);
  return [...range.getClientRects()].filter(({ width, height }) => width > 1 && height > 1);
}

/** The nearest element, from `start` outwards, whose style passes the test. */
export function styledAround(start: Element, test: (style: CSSStyleDeclaration) => boolean): Element | undefined {
  return [...drawnAncestors(start)].find((element) => test(getComputedStyle(element)));
}

export function isPinned(element: Element): boolean {
  return styledAround(element, ({ position }) => position === "fixed" || position === "sticky") !== undefined;
}

/** The id and classes, in which authors say what an element is for. */
export function namesOf(element: Element): string {
  return `${element.getAttribute("id") ?? ""} ${element.getAttribute("class") ?? ""}`;
}
