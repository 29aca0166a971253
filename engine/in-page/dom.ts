import type { Box } from "./shapes";

// Elements of a same-origin frame belong to another realm, so nothing here uses instanceof.

/** A form's fields shadow its properties by name, even in this world: `<input name="childNodes">` would hide the rest. */
export function builtIn<Kind extends Node, Key extends keyof Kind>(node: Kind, key: Key): Kind[Key] {
  return Reflect.get(Object.getPrototypeOf(node), key, node);
}

export function isElement(node: Node): node is HTMLElement {
  return builtIn(node, "nodeType") === Node.ELEMENT_NODE;
}

export function isText(node: Node): node is Text {
  return node.nodeType === Node.TEXT_NODE;
}

export function is<Tag extends keyof HTMLElementTagNameMap>(
  element: Element,
  tag: Tag,
): element is HTMLElementTagNameMap[Tag] {
  return element.localName === tag;
}

export function collapse(text: string): string {
  return text.replace(/\s+/g, " ").trim();
}

/** Where a link leads. An SVG link has neither a string `href` nor the parts of one. */
export function addressOf(element: Element): URL | null {
  const href = element.localName === "a" ? (element.getAttribute("href") ?? element.getAttribute("xlink:href")) : null;
  return href === null ? null : URL.parse(href, element.baseURI);
}

export function frameDocument(element: Element): Document | null {
  return is(element, "iframe") || element.localName === "frame" ? (element as HTMLIFrameElement).contentDocument : null;
}

/** The children as they are drawn: a shadow root's in place of the host's, and a slot's assigned nodes. */
export function drawnChildren(element: Element): Iterable<Node> {
  const shadowRoot = builtIn(element, "shadowRoot");
  if (shadowRoot) return shadowRoot.childNodes;
  if (is(element, "slot") && element.assignedNodes().length > 0) return element.assignedNodes();
  if (is(element, "details") && !element.open) return [element.querySelector(":scope > summary") ?? []].flat();
  return builtIn(element, "childNodes");
}

/** The element and those that it is drawn inside, through shadow roots and frames. */
export function* drawnAncestors(start: Element | null | undefined): Generator<Element> {
  let element = start;
  while (element) {
    yield element;
    element =
      builtIn(element, "assignedSlot") ??
      builtIn(element, "parentElement") ??
      (element.parentNode as ShadowRoot | null)?.host ??
      element.ownerDocument.defaultView?.frameElement;
  }
}

/** Where a frame's own viewport lies in the top one. */
export function contentRect(frame: Element): DOMRect {
  const { x, y } = rectOf(frame);
  const { paddingLeft, paddingTop } = getComputedStyle(frame);
  const left = x + frame.clientLeft + Number.parseFloat(paddingLeft);
  return new DOMRect(left, y + frame.clientTop + Number.parseFloat(paddingTop), frame.clientWidth, frame.clientHeight);
}

function frameOrigin(owner: Document): { x: number; y: number } {
  const frame = owner === document ? null : owner.defaultView?.frameElement;
  return frame ? contentRect(frame) : { x: 0, y: 0 };
}

export function inTopViewport(rect: DOMRect, owner: Document): DOMRect {
  if (owner === document) return rect;
  const origin = frameOrigin(owner);
  return new DOMRect(rect.x + origin.x, rect.y + origin.y, rect.width, rect.height);
}

export function rectOf(element: Element): DOMRect {
  return inTopViewport(Element.prototype.getBoundingClientRect.call(element), builtIn(element, "ownerDocument"));
}

/** A rectangle of the viewport in the pixels of a screenshot. */
export function toBox({ x, y, width, height }: DOMRect): Box {
  const { offsetLeft = 0, offsetTop = 0, scale = 1 } = visualViewport ?? {};
  const pixels = (length: number): number => Math.round(length * scale * devicePixelRatio);
  return { x: pixels(x - offsetLeft), y: pixels(y - offsetTop), width: pixels(width), height: pixels(height) };
}

/** The innermost element at a point of the top viewport. */
export function elementAt(x: number, y: number): Element | null {
  let hit = document.elementFromPoint(x, y);
  while (hit) {
    const root = hit.shadowRoot ?? frameDocument(hit);
    const origin = frameOrigin(frameDocument(hit) ?? hit.ownerDocument);
    const inner = root?.elementFromPoint(x - origin.x, y - origin.y);
    if (!inner || inner === hit || inner.getRootNode() !== root) return hit;
    hit = inner;
  }
  return null;
}

export function focusedElement(): Element | null {
  let focused = document.activeElement;
  for (;;) {
    const inner = focused && (focused.shadowRoot ?? frameDocument(focused))?.activeElement;
    if (!inner) return focused;
    focused = inner;
  }
}

/** Elements whose children are not drawn as text. */
export const OPAQUE_TAGS = new Set([
  "script",
  "style",
  "template",
  "noscript",
  "head",
  "title",
  "desc",
  "metadata",
  "defs",
  "canvas",
  "video",
  "audio",
  "object",
  "iframe",
  "frame",
  "datalist",
]);

export function flowsInline(style: CSSStyleDeclaration): boolean {
  return style.display.startsWith("inline") || style.display === "contents" || style.display.startsWith("ruby");
}
