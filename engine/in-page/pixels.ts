import { fieldValue, secretFields } from "./controls";
import {
  contentRect,
  drawnChildren,
  flowsInline,
  frameDocument,
  inTopViewport,
  is,
  isElement,
  isText,
  OPAQUE_TAGS,
  rectOf,
  toBox,
} from "./dom";
import { Reach } from "./reach";
import { knownRef } from "./refs";
import type { Box } from "./shapes";

// What a screenshot shows and where: to cover secrets and personal data in it, and to find text that is only pixels.

const MAX_PICTURES = 12;
/** Text on screen beyond this is covered unread. */
const MAX_SHOWN_CHARACTERS = 300_000;
const UNREAD = { start: MAX_SHOWN_CHARACTERS, end: Number.POSITIVE_INFINITY };

type Range = { start: number; end: number };
/** A stretch of the text on screen, and the node that draws it. */
type Piece = Range & { node: Text | Element };
type Visitor = {
  enter(element: HTMLElement, style: CSSStyleDeclaration): void;
  text?(node: Text): void;
  leave?(element: HTMLElement, style: CSSStyleDeclaration): void;
};

function onScreen(visitor: Visitor): void {
  const reach = new Reach({ above: 0.2, below: 0.2 });
  const read = (element: HTMLElement): void => {
    if (reach.leavesOut(rectOf(element), element)) return;
    const style = getComputedStyle(element);
    if (style.display === "none") return;
    visitor.enter(element, style);
    const framed = frameDocument(element)?.body;
    for (const child of framed ? [framed] : OPAQUE_TAGS.has(element.localName) ? [] : drawnChildren(element)) {
      if (isElement(child)) read(child);
      else if (isText(child)) visitor.text?.(child);
    }
    visitor.leave?.(element, style);
  };
  if (document.documentElement) read(document.documentElement);
}

/** What an element draws besides its text nodes. */
function ownWords(element: HTMLElement): string {
  if (is(element, "img")) return element.alt;
  if (!is(element, "input") && !is(element, "textarea") && !is(element, "select")) return "";
  const isButton = is(element, "input") && /^(button|submit|reset)$/.test(element.type);
  const files = is(element, "input") ? [...(element.files ?? [])].map(({ name }) => name) : [];
  return [isButton ? element.value : fieldValue(element), element.getAttribute("placeholder") ?? "", ...files].join(
    " ",
  );
}

let shown: { pieces: Piece[]; elements: Element[] } = { pieces: [], elements: [] };

/** The text on screen. `boxesToCover` takes positions in it, so that no secret has to be sent into the page. */
export function shownText(withGenerated: boolean): string {
  shown = { pieces: [], elements: [] };
  let text = "";
  const add = (words: string, node: Text | Element): void => {
    if (!words) return;
    shown.pieces.push({ start: text.length, end: text.length + words.length, node });
    text += words;
  };
  const edge = (element: HTMLElement, style: CSSStyleDeclaration, pseudo: string): void => {
    const content = withGenerated ? getComputedStyle(element, pseudo).content : "";
    if (content.startsWith('"')) add(content.slice(1, -1), element);
    if (!flowsInline(style) || is(element, "br")) text += "\n";
  };
  onScreen({
    enter(element, style) {
      shown.elements.push(element);
      edge(element, style, "::before");
      const words = ownWords(element);
      if (words) add(` ${words} `, element);
    },
    text: (node) => add(node.data, node),
    leave: (element, style) => edge(element, style, "::after"),
  });
  return text.slice(0, MAX_SHOWN_CHARACTERS);
}

type Wanted = { secret: Range[]; other: Range[]; privateSelectors: string[]; coversCanvases: boolean };

/** Where those stretches of `shownText` are drawn, with secret-filled fields and private elements; and the frames to read next. */
export function boxesToCover({ secret, other, privateSelectors, coversCanvases }: Wanted): {
  secret: Box[];
  personal: Box[];
  frames: { frameRef: string; box: Box }[];
} {
  const { pieces, elements } = shown;
  const boxes = (ranges: Range[], isWanted: (element: Element) => boolean): Box[] =>
    [
      ...elements.filter(isWanted).flatMap(rectsOfContent),
      ...[...ranges, UNREAD].flatMap((range) =>
        pieces
          .filter(({ start, end }) => start < range.end && end > range.start)
          .flatMap((piece) => rectsOfPiece(piece, range)),
      ),
    ]
      .filter(isInViewport)
      .map(toBox);
  const frames = elements.filter(
    (element) =>
      /^(iframe|frame|embed|object)$/.test(element.localName) &&
      !frameDocument(element) &&
      isInViewport(rectOf(element)),
  );
  return {
    secret: boxes(secret, (element) => secretFields.has(element) || (coversCanvases && is(element, "canvas"))),
    personal: boxes(other, (element) => privateSelectors.some((selector) => element.matches(selector))),
    frames: frames.map((frame) => ({ frameRef: knownRef(frame) ?? "", box: toBox(contentRect(frame)) })),
  };
}

function isInViewport(rect: DOMRect): boolean {
  return rect.width > 0 && rect.bottom > 0 && rect.right > 0 && rect.top < innerHeight && rect.left < innerWidth;
}

function rectsOfContent(element: Element): DOMRect[] {
  const range = element.ownerDocument.createRange();
  range.selectNodeContents(element);
  return [rectOf(element), inTopViewport(range.getBoundingClientRect(), element.ownerDocument)];
}

function rectsOfPiece({ node, start, end }: Piece, wanted: Range): DOMRect[] {
  // A node that has changed since it was read is covered whole.
  if (!isText(node) || node.length !== end - start)
    return rectsOfContent(isText(node) ? (node.parentElement ?? document.body) : node);
  if (node.parentElement?.localName === "option") return rectsOfContent(node.parentElement);
  const range = node.ownerDocument.createRange();
  range.setStart(node, Math.max(wanted.start, start) - start);
  range.setEnd(node, Math.min(wanted.end, end) - start);
  return [...range.getClientRects()].map((rect) => inTopViewport(rect, node.ownerDocument));
}

export function invalidSelectors(selectors: string[]): string[] {
  return selectors.filter((selector) => !CSS.supports(`selector(:is(${selector}))`));
}

/** Boxes that can show text which is not in the markup: images, canvases, backgrounds, and closed shadow roots. */
export function pictureBoxes(): Box[] {
  const rects: DOMRect[] = [];
  onScreen({
    enter(element, style) {
      const isPicture =
        /^(img|image|canvas|video|embed|object|svg)$/.test(element.localName) || style.backgroundImage.includes("url(");
      const isEmptyBox =
        !element.firstChild &&
        !element.shadowRoot &&
        !/^(input|textarea|select|hr|td|th)$/.test(element.localName) &&
        !frameDocument(element) &&
        !element.closest("svg");
      if (!isPicture && !isEmptyBox) return;
      const rect = rectOf(element);
      if (rect.width >= 80 && rect.height >= 10 && isInViewport(rect)) rects.push(rect);
    },
  });
  return rects
    .sort((a, b) => b.width * b.height - a.width * a.height)
    .slice(0, MAX_PICTURES)
    .map(toBox);
}
