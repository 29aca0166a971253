import { boxConcealment, type Concealment, forgetColors, inkConcealment } from "./concealment";
import { CONTROL_SELECTOR, controlRole, describe, detailsOf, nameOf, regionRole, statesOf } from "./controls";
import {
  collapse,
  drawnChildren,
  flowsInline,
  focusedElement,
  frameDocument,
  inTopViewport,
  is,
  isElement,
  isText,
  OPAQUE_TAGS,
  rectOf,
} from "./dom";
import { privateTexts } from "./pixels";
import { Reach } from "./reach";
import { knownRef, numberRefsFrom, refOf } from "./refs";
import type { Line, View } from "./shapes";

const MAX_LINES = 1200;
/** Far above what is ever shown of a line, so that masking sees whole values before the real cut. */
const MAX_LINE_CHARACTERS = 20_000;
const MAX_CHARACTERS = 400_000;

const documentId = String(Math.random());

/** What the elements around a node mean for it. */
type Around = { concealed?: Concealment; level?: number; pointer?: boolean; inControl?: boolean };

class Reader {
  readonly lines: Line[] = [];
  #open?: Line;
  #characters = 0;

  constructor(private readonly reach: Reach) {}

  read(element: HTMLElement, around: Around): void {
    const tag = element.localName;
    const rect = rectOf(element);

    if (this.reach.leavesOut(rect, element) || this.#isFull(rect)) return;
    const style = getComputedStyle(element);
    if (style.display === "none" || style.contentVisibility === "hidden") return;
    const inner = { ...around, concealed: around.concealed ?? boxConcealment(element, style) };
    const isCell = style.display === "table-cell";
    const isBlock = (!flowsInline(style) && !isCell) || tag === "br";
    if (isBlock) this.endLine();
    if (isCell && this.#open) this.#open.text += " | ";

    const readsOn = style.visibility !== "visible" || this.#announce(element, style, rect, inner);
    inner.pointer = style.cursor === "pointer";
    const framed = style.visibility === "visible" ? frameDocument(element)?.body : undefined;
    if (framed) this.read(framed, inner);
    else if (readsOn && !OPAQUE_TAGS.has(tag)) this.#readChildren(element, style, rect, inner);
    if (isBlock || framed) this.endLine();
  }

  endLine(): void {
    const line = this.#open;
    this.#open = undefined;
    if (line) line.text = collapse(line.text).replace(/^[| ]+|(?<![| ])[| ]+$/g, "");
    if (line?.text) this.#add(line);
  }

  /** Gives the element a line if it is more than a box around text. Says whether its children still need reading. */
  #announce(element: HTMLElement, style: CSSStyleDeclaration, rect: DOMRect, inner: Around): boolean {
    const tag = element.localName;
    const place = this.reach.placeOf(rect);
    const marks = inner.concealed ? [inner.concealed] : [];
    if (controlRole(element) || looksClickable(element, style, rect, inner)) {
      const { role, name } = describe(element);
      const states = [...statesOf(element), ...(inner.concealed ? marks : concealedWithin(element, style))];
      this.#add({
        kind: "control",
        role,
        text: name,
        ref: refOf(element),
        states,
        details: detailsOf(element, name),
        ...place,
      });
      inner.inControl = true;
      return !is(element, "select") && !element.isContentEditable && element.querySelector(CONTROL_SELECTOR) !== null;
    }
    const isFrame = tag === "iframe" || tag === "frame";
    const region = isFrame ? "frame" : regionRole(element);
    if (region && (isFrame || element.childNodes.length > 0)) {
      const states = isFrame && !frameDocument(element) ? [...marks, "another origin, not read"] : marks;
      this.#add({ kind: "region", role: region, text: nameOf(element), states, ...place });
    } else if (tag === "img" || tag === "svg" || tag === "canvas" || element.getAttribute("role") === "img") {
      const text = inner.inControl ? "" : nameOf(element);
      if (text) this.#add({ kind: "image", role: "img", text, states: marks, ...place });
    } else if (/^h[1-6]$/.test(tag) || element.getAttribute("role") === "heading") {
      inner.level = Math.min(6, Math.max(1, Number(element.getAttribute("aria-level") ?? tag[1]) || 2));
    } else if (element.hasAttribute("aria-label") && !inner.inControl) {
      this.#add({ kind: "region", role: "group", text: nameOf(element), states: marks, ...place });
    }
    return true;
  }

  #readChildren(element: HTMLElement, style: CSSStyleDeclaration, rect: DOMRect, inner: Around): void {
    const showsText = style.visibility === "visible" && !inner.inControl;
    for (const child of drawnChildren(element)) {
      if (isElement(child)) this.read(child, inner);
      if (!isText(child) || !showsText) continue;
      if (/\S/.test(child.data)) {
        const textRect =
          this.reach.holdsAll(rect) && rect.height > 0 && rect.height < innerHeight ? rect : rectOfText(child);
        if (!this.reach.leavesOut(textRect))
          this.#append(child.data, inner.concealed ?? inkConcealment(element, style), inner.level, textRect);
      } else if (this.#open) {
        this.#open.text += " ";
      }
    }
  }

  #append(text: string, concealed: Concealment | undefined, level: number | undefined, rect: DOMRect): void {
    if (this.#open && this.#open.states[0] !== concealed) this.endLine();
    this.#open ??= {
      kind: level ? "heading" : "text",
      level,
      text: "",
      states: concealed ? [concealed] : [],
      ...this.reach.placeOf(rect),
    };
    if (this.#open.text.length < MAX_LINE_CHARACTERS) this.#open.text += text.slice(0, MAX_LINE_CHARACTERS);
  }

  #add(line: Line): void {
    this.endLine();
    line.text = line.text.slice(0, MAX_LINE_CHARACTERS);
    for (const detail of line.details ?? []) detail[1] = detail[1].slice(0, MAX_LINE_CHARACTERS);
    this.#characters += line.text.length + (line.details?.flat().join("").length ?? 0);
    this.lines.push(line);
  }

  #isFull(rect: DOMRect): boolean {
    const allowance = this.reach.distanceOf(rect) === 0 ? 2 : 1;
    const isFull = this.lines.length > MAX_LINES * allowance || this.#characters > MAX_CHARACTERS * allowance;
    this.reach.moreBelow ||= isFull;
    return isFull;
  }
}

function rectOfText(node: Text): DOMRect {
  const range = node.ownerDocument.createRange();
  range.selectNodeContents(node);
  return inTopViewport(range.getBoundingClientRect(), node.ownerDocument);
}

function looksClickable(element: HTMLElement, style: CSSStyleDeclaration, rect: DOMRect, around: Around): boolean {
  const invitesClick = (style.cursor === "pointer" && !around.pointer) || element.hasAttribute("onclick");
  if (!invitesClick || around.inControl || rect.height > innerHeight / 2) return false;
  return (
    !(is(element, "label") && element.control?.checkVisibility()) &&
    !element.querySelector(CONTROL_SELECTOR) &&
    !element.shadowRoot
  );
}

/** A control's name takes in the text inside it, concealed or not. */
function concealedWithin(control: HTMLElement, controlStyle: CSSStyleDeclaration): string[] {
  for (const element of [control, ...[...control.querySelectorAll("*")].slice(0, 20)]) {
    const hasText = [...element.childNodes].some((node) => isText(node) && /\w\w/.test(node.data));
    if (!hasText || !element.checkVisibility()) continue;
    const style = element === control ? controlStyle : getComputedStyle(element);
    const concealed = boxConcealment(element, style) ?? inkConcealment(element, style);
    if (concealed) return [`has ${concealed} text`];
  }
  return [];
}

/** Behind a modal dialog nothing can be used, so only the dialog and what floats over it are read. */
function modalRoots(reach: Reach): Element[] {
  const isModal = (element: Element): boolean =>
    element.matches("dialog:modal,[aria-modal=true]") &&
    element.checkVisibility({ opacityProperty: true }) &&
    reach.isOnScreen(element);
  if (!reach.floating.some(isModal)) return [];
  return reach.floating.filter(
    (element) => !reach.floating.some((other) => other !== element && other.contains(element)),
  );
}

function outline(): string[] {
  const headings = [...document.querySelectorAll<HTMLElement>("h1,h2,h3")].slice(0, 400);
  const major = headings.length > 30 ? headings.filter((heading) => heading.localName !== "h3") : headings;
  return major
    .slice(0, 60)
    .filter((heading) => heading.checkVisibility({ visibilityProperty: true, opacityProperty: true }))
    .map((heading) => collapse(heading.innerText).slice(0, MAX_LINE_CHARACTERS));
}

export function observe(firstRef: number, privateSelectors: string[]): View {
  numberRefsFrom(firstRef);
  forgetColors();
  const reach = new Reach();
  const reader = new Reader(reach);
  const modal = modalRoots(reach);
  for (const root of modal.length > 0 ? modal : [document.documentElement ?? []].flat()) {
    reader.read(root as HTMLElement, {});
    reader.endLine();
  }
  const { moreAbove, moreBelow } = reach;
  return {
    documentId,
    url: location.href,
    title: document.title.slice(0, MAX_LINE_CHARACTERS),
    isHtml: document.contentType.includes("html"),
    focusRef: knownRef(focusedElement()),
    lines: reader.lines,
    outline: moreAbove || moreBelow ? outline() : [],
    moreAbove,
    moreBelow,
    modal: modal.length > 0,
    privateTexts: privateTexts(privateSelectors),
    nextRef: numberRefsFrom(firstRef),
  };
}
