import { fieldValue } from "./controls";
import {
  collapse,
  drawnChildren,
  flowsInline,
  frameDocument,
  inTopViewport,
  is,
  isElement,
  isText,
  OPAQUE_TAGS,
  rectOf,
} from "./dom";
import { Reach } from "./reach";
import type { Box } from "./shapes";

// What a screenshot shows and where: to cover personal data in it, and to find text that is only pixels.

const MAX_PICTURES = 12;

/** A stretch of the text on screen, and the node that draws it. */
type Piece = { start: number; end: number; node: Text | Element };

function onScreen(
  visit: (element: HTMLElement, style: CSSStyleDeclaration) => void,
  text?: (node: Text) => void,
  leave?: (style: CSSStyleDeclaration) => void,
): void {
  const reach = new Reach();
  const read = (element: HTMLElement): void => {
    if (reach.leavesOut(rectOf(element), element)) return;
    const style = getComputedStyle(element);
    if (style.display === "none") return;
    visit(element, style);
    const framed = frameDocument(element)?.body;
    for (const child of framed ? [framed] : OPAQUE_TAGS.has(element.localName) ? [] : drawnChildren(element)) {
      if (isElement(child)) read(child);
      else if (isText(child)) text?.(child);
    }
    leave?.(style);
  };
  if (document.documentElement) read(document.documentElement);
}

function screenText(): { text: string; pieces: Piece[]; elements: Element[] } {
  const pieces: Piece[] = [];
  const elements: Element[] = [];
  let text = "";
  const add = (words: string, node: Text | Element): void => {
    pieces.push({ start: text.length, end: text.length + words.length, node });
    text += words.replace(/\s/g, " ");
  };
  const breakLine = (style: CSSStyleDeclaration): void => {
    if (!flowsInline(style)) text += "\n";
  };
  onScreen(
    (element, style) => {
      elements.push(element);
      breakLine(style);
      if (is(element, "br")) text += "\n";
      if (is(element, "input") || is(element, "textarea") || is(element, "select")) {
        add(
          ` ${fieldValue(element) || element.getAttribute("placeholder") || (is(element, "input") && element.type !== "password" ? element.value : "")} `,
          element,
        );
      }
    },
    (node) => add(node.data, node),
    breakLine,
  );
  return { text, pieces, elements };
}

function toBox(rect: DOMRect): Box {
  const { offsetLeft = 0, offsetTop = 0, scale = 1 } = visualViewport ?? {};
  return {
    x: (rect.x - offsetLeft) * scale,
    y: (rect.y - offsetTop) * scale,
    width: rect.width * scale,
    height: rect.height * scale,
  };
}

function isInViewport(rect: DOMRect): boolean {
  return rect.width > 0 && rect.bottom > 0 && rect.right > 0 && rect.top < innerHeight && rect.left < innerWidth;
}

export function shownText(): string {
  return screenText().text.replace(/ +/g, " ").slice(0, 400_000);
}

/** Where these values and the elements that match these selectors are drawn, and the frames that cannot be read. */
export function boxesOf(values: string[], selectors: string[]): Box[] {
  const { text, pieces, elements } = screenText();
  const isUnread = (element: Element): boolean =>
    /^(iframe|frame|embed|object)$/.test(element.localName) && !frameDocument(element);
  const rects = elements
    .filter((element) => isUnread(element) || selectors.some((selector) => element.matches(selector)))
    .flatMap(rectsOfContent);
  for (const value of values) {
    const spelling = new RegExp(value.replace(/[.*+?^${}()|[\]\\]/g, "\\$&").replace(/\s+/g, "\\s+"), "g");
    for (const match of text.matchAll(spelling)) {
      const end = match.index + match[0].length;
      for (const piece of pieces)
        if (piece.start < end && piece.end > match.index) rects.push(...rectsOfPiece(piece, match.index, end));
    }
  }
  return rects.filter(isInViewport).map(toBox);
}

function rectsOfContent(element: Element): DOMRect[] {
  const range = element.ownerDocument.createRange();
  range.selectNodeContents(element);
  return [rectOf(element), inTopViewport(range.getBoundingClientRect(), element.ownerDocument)];
}

function rectsOfPiece({ node, start, end }: Piece, from: number, to: number): DOMRect[] {
  if (!isText(node)) return [rectOf(node)];
  const range = node.ownerDocument.createRange();
  range.setStart(node, Math.max(from, start) - start);
  range.setEnd(node, Math.min(to, end) - start);
  return [...range.getClientRects()].map((rect) => inTopViewport(rect, node.ownerDocument));
}

/** The text of the elements that the target marks as personal data, whole and node by node. */
export function privateTexts(selectors: string[]): string[] {
  if (selectors.length === 0) return [];
  const { pieces, elements } = screenText();
  const selector = selectors.join(",");
  const marked = elements.filter((element) => element.matches(selector));
  const inside = pieces.filter(({ node }) => (isText(node) ? node.parentElement : node)?.closest(selector));
  const texts = [
    ...marked.flatMap((element) => [
      (element as HTMLElement).innerText,
      element.getAttribute("aria-label"),
      element.getAttribute("alt"),
    ]),
    ...inside.map(({ node }) => (isText(node) ? node.data : fieldValue(node as HTMLElement))),
  ];
  return [...new Set(texts.map((text) => collapse(text ?? "")))].filter(Boolean);
}

export function invalidSelectors(selectors: string[]): string[] {
  return selectors.filter((selector) => !CSS.supports(`selector(:is(${selector}))`));
}

/** Boxes that can show text which is not in the markup: images, canvases, backgrounds, and closed shadow roots. */
export function pictureBoxes(): Box[] {
  const rects: DOMRect[] = [];
  onScreen((element, style) => {
    const isPicture =
      /^(img|image|canvas|video|embed|object|svg)$/.test(element.localName) || style.backgroundImage.includes("url(");
    const isEmptyBox =
      !element.firstChild &&
      !element.shadowRoot &&
      !/^(input|textarea|select|hr|td|th|iframe)$/.test(element.localName) &&
      !element.closest("svg");
    if (!isPicture && !isEmptyBox) return;
    const rect = rectOf(element);
    if (rect.width >= 80 && rect.height >= 10 && isInViewport(rect)) rects.push(rect);
  });
  return rects
    .sort((a, b) => b.width * b.height - a.width * a.height)
    .slice(0, MAX_PICTURES)
    .map(toBox);
}
