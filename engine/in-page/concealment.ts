import { drawnAncestors } from "./dom";

/** How text that is in the layout is kept from a sighted reader, or from a screen reader. */
export type Concealment = "zero-size" | "transparent" | "aria-hidden";

type Color = [red: number, green: number, blue: number, alpha: number];

function colorOf(css: string): Color | undefined {
  const numbers = css.startsWith("rgb") ? css.match(/[\d.]+/g)?.map(Number) : undefined;
  return numbers && [numbers[0] ?? 0, numbers[1] ?? 0, numbers[2] ?? 0, numbers[3] ?? 1];
}

/** What an element does to everything inside it. */
export function boxConcealment(element: Element, style: CSSStyleDeclaration): Concealment | undefined {
  if (Number(style.opacity) <= 0.05 || style.filter.includes("opacity(0)")) return "transparent";
  const holdsContentIn = style.overflow !== "visible" || style.transform !== "none" || style.scale !== "none";
  if (holdsContentIn && element.localName !== "body" && element.localName !== "html") {
    const { width, height } = element.getBoundingClientRect();
    if (width === 0 || height === 0) return "zero-size";
  }
  return element.getAttribute("aria-hidden") === "true" ? "aria-hidden" : undefined;
}

/** What an element does to its own text. */
export function inkConcealment(element: Element, style: CSSStyleDeclaration): Concealment | undefined {
  if (Number.parseFloat(style.fontSize) < 3) return "zero-size";
  const ink = colorOf(style.webkitTextFillColor);
  if (!ink) return undefined;
  const paper = paperBehind(element);
  if (!paper) return undefined;
  const contrast = Math.max(...[0, 1, 2].map((channel) => Math.abs((ink[channel] ?? 0) - (paper[channel] ?? 0))));
  return contrast * ink[3] <= 10 ? "transparent" : undefined;
}

let papers = new WeakMap<Element, Color | undefined>();

export function forgetColors(): void {
  papers = new WeakMap();
}

/** The plain colour behind an element; undefined where a picture or a positioned layer could be there. */
function paperBehind(element: Element): Color | undefined {
  const chain: Element[] = [];
  let paper: Color | undefined =
    getComputedStyle(document.documentElement).colorScheme === "dark" ? [18, 18, 18, 1] : [255, 255, 255, 1];
  for (const layer of drawnAncestors(element)) {
    if (papers.has(layer)) {
      paper = papers.get(layer);
      break;
    }
    chain.push(layer);
    const style = getComputedStyle(layer);
    const fill = colorOf(style.backgroundColor);
    const isUnknown = style.backgroundImage !== "none" || !fill || (fill[3] > 0 && fill[3] < 1);
    if (isUnknown || fill[3] === 1 || style.position === "absolute" || style.position === "fixed") {
      paper = !isUnknown && fill[3] === 1 ? fill : undefined;
      break;
    }
  }
  for (const layer of chain) papers.set(layer, paper);
  return paper;
}
