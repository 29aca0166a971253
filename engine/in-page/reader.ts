import { watch } from "./changes";
import { boxConcealment, type Concealment, inkConcealment } from "./concealment";
import { CONTROL_SELECTOR, controlRole, describe, detailsOf, nameOf, regionRole, statesOf } from "./controls";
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
import { revisionOf } from "./identity";
import type { Reach } from "./reach";
import { refOf } from "./refs";
import type { Line, ViewOptions } from "./shapes";

/** A line's limit is far above what is ever shown of it, so that masking sees whole values before the real cut. */
const NEARBY = { lines: 1200, line: 20_000, characters: 400_000 };
const WHOLE = { lines: 30_000, line: 200_000, characters: 2_000_000 };

/** What the elements around a node mean for it. */
type Around = { concealed?: Concealment; level?: number; cursor?: string; inControl?: boolean };

/** Turns what is drawn into the lines of an observation. */
export class Reader {
  readonly lines: Line[] = [];
  /** The document, and the frames and shadow roots that were met in it. */
  readonly roots: ParentNode[] = [document];
  readonly #limits: typeof NEARBY;

  #open?: Line;
  #characters = 0;

  constructor(
    private readonly reach: Reach,
    private readonly options: ViewOptions,
  ) {
    this.#limits = options.whole ? WHOLE : NEARBY;
  }

  read(element: HTMLElement, around: Around = {}): void {
    const tag = element.localName;
    const rect = rectOf(element);
    if (this.reach.leavesOut(rect, element) || this.#isFull(rect)) return;
    const style = getComputedStyle(element);
    if (style.display === "none" || style.contentVisibility === "hidden") return;
    // A closed widget that is parked off screen and hidden from screen readers is there for nobody.
    const isParked = (): boolean => rect.right < -scrollX && element.querySelector(CONTROL_SELECTOR) !== null;
    if (element.getAttribute("aria-hidden") === "true" && (this.options.screenReader || isParked())) return;
    const inner = {
      ...around,
      concealed: this.options.screenReader ? undefined : (around.concealed ?? boxConcealment(element, style)),
    };

    const isCell = style.display === "table-cell";
    const isBlock = (!flowsInline(style) && !isCell) || tag === "br";
    if (isBlock) this.endLine();
    if (isCell && this.#open) this.#open.text += " | ";

    const readsOn = style.visibility !== "visible" || this.#announce(element, style, rect, inner);
    inner.cursor = style.cursor;
    const framed = style.visibility === "visible" ? frameDocument(element) : undefined;
    const root = framed ?? element.shadowRoot;
    if (root && "childNodes" in root) {
      watch(root);
      this.roots.push(root);
    }
    if (framed?.body) this.read(framed.body, inner);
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
    const marks = inner.concealed ? [inner.concealed] : [];
    const add = (line: Pick<Line, "kind" | "text"> & Partial<Line>): void =>
      this.#add({ states: marks, ...line, ...this.reach.placeOf(rect) });
    const { screenReader } = this.options;

    if (controlRole(element) || (!screenReader && invitesPointer(element, style, rect, inner))) {
      const { role, name } = describe(element);
      const states = [
        ...statesOf(element),
        ...(inner.concealed || screenReader ? marks : concealedWithin(element, style)),
      ];
      const details = detailsOf(element, name, screenReader);
      add({
        kind: "control",
        role,
        text: name,
        ref: refOf(element),
        revision: revisionOf(element, name),
        states,
        details,
      });
      inner.inControl = true;
      return !is(element, "select") && !element.isContentEditable && element.querySelector(CONTROL_SELECTOR) !== null;
    }
    const region = regionRole(element);
    if (tag === "iframe" || tag === "frame") {
      add({
        kind: "region",
        role: "frame",
        text: nameOf(element),
        frameRef: frameDocument(element) ? undefined : refOf(element),
      });
    } else if (region && element.hasChildNodes()) {
      add({ kind: "region", role: region, text: nameOf(element) });
    } else if (tag === "img" || tag === "svg" || tag === "canvas" || element.getAttribute("role") === "img") {
      const text = inner.inControl ? "" : nameOf(element);
      const isMute = screenReader && tag === "img" && !inner.inControl && !element.hasAttribute("alt");
      if (text || isMute) add({ kind: "image", role: "img", text });
    } else if (/^h[1-6]$/.test(tag) || element.getAttribute("role") === "heading") {
      inner.level = Math.min(6, Math.max(1, Number(element.getAttribute("aria-level") ?? tag[1]) || 2));
    } else if (element.hasAttribute("aria-label") && !inner.inControl) {
      add({ kind: "region", role: "group", text: nameOf(element) });
    }
    const room = roomToScroll(element, style);
    if (room.length > 0)
      add({
        kind: "control",
        role: "scrollbox",
        text: element.getAttribute("aria-label") ?? "",
        ref: refOf(element),
        states: room,
      });
    return true;
  }

  #readChildren(element: HTMLElement, style: CSSStyleDeclaration, rect: DOMRect, inner: Around): void {
    const showsText = style.visibility === "visible" && !inner.inControl;
    for (const child of drawnChildren(element)) {
      if (isElement(child)) this.read(child, inner);
      if (!isText(child) || !showsText) continue;
      if (/\S/.test(child.data)) {
        const textRect = rect.height > 0 && rect.height < innerHeight / 2 ? rect : rectOfText(child);
        const concealed = inner.concealed ?? (this.options.screenReader ? undefined : inkConcealment(element, style));
        if (!this.reach.leavesOut(textRect)) this.#append(child.data, { ...inner, concealed }, textRect);
      } else if (this.#open) {
        this.#open.text += " ";
      }
    }
  }

  #append(text: string, { concealed, level }: Around, rect: DOMRect): void {
    if (this.#open && this.#open.states[0] !== concealed) this.endLine();

    this.#open ??= {
      kind: level ? "heading" : "text",
      level,
      text: "",
      states: concealed ? [concealed] : [],
      ...this.reach.placeOf(rect),
    };
    if (this.#open.text.length < this.#limits.line) this.#open.text += text.slice(0, this.#limits.line);
  }

  #add(line: Line): void {
    this.endLine();
    line.text = line.text.slice(0, this.#limits.line);
    const details = line.details ?? {};
    for (const [name, text] of Object.entries(details)) details[name] = text.slice(0, this.#limits.line);
    this.#characters += line.text.length + Object.values(details).join("").length;

    this.lines.push(line);
  }

  #isFull(rect: DOMRect): boolean {
    const allowance = this.reach.distanceOf(rect) === 0 ? 2 : 1;
    const isFull =
      this.lines.length > this.#limits.lines * allowance || this.#characters > this.#limits.characters * allowance;
    this.reach.moreBelow ||= isFull;
    return isFull;
  }
}

function rectOfText(node: Text): DOMRect {
  const range = node.ownerDocument.createRange();
  range.selectNodeContents(node);
  return inTopViewport(range.getBoundingClientRect(), node.ownerDocument);
}

/** Something with no role that looks as if it can be clicked or dragged. */
function invitesPointer(element: HTMLElement, style: CSSStyleDeclaration, rect: DOMRect, around: Around): boolean {
  if (around.inControl || rect.height > innerHeight / 2) return false;
  const hasCursor = style.cursor !== around.cursor && /^(pointer|grab|move)$/.test(style.cursor);
  if (!hasCursor && !element.hasAttribute("onclick") && element.getAttribute("draggable") !== "true") return false;
  return (
    !(is(element, "label") && element.control?.checkVisibility()) &&
    !element.querySelector(CONTROL_SELECTOR) &&
    !element.shadowRoot
  );
}

function roomToScroll(element: HTMLElement, style: CSSStyleDeclaration): string[] {
  if (!/auto|scroll/.test(style.overflowY) || element.localName === "html" || element.localName === "body") return [];
  const { scrollTop, scrollHeight, clientHeight } = element;
  return [
    ...(scrollTop > 20 ? ["more-above"] : []),
    ...(scrollHeight - clientHeight - scrollTop > 20 ? ["more-below"] : []),
  ];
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
