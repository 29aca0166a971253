import { boxConcealment, forgetColors, inkConcealment } from "./concealment";
import { fieldValue, placeOf, secretFields } from "./controls";
import { addressOf, builtIn, collapse, flowsInline, is, isElement, isText, OPAQUE_TAGS } from "./dom";
import type { Harvest, Link, TextSource } from "./shapes";

const MAX_CHARACTERS = window === window.top ? 2_000_000 : 200_000;
const MAX_LINKS = 5000;
const QUOTING_TAGS = new Set(["code", "pre", "blockquote", "q", "samp", "kbd"]);
/** Attributes that hold geometry or styling, and make up most of a page's bytes. */
const WORDLESS_ATTRIBUTES = new Set([
  "class",
  "style",
  "d",
  "points",
  "srcset",
  "sizes",
  "transform",
  "viewBox",
  "integrity",
  "srcdoc",
]);
const SHORTEST_ATTRIBUTE = 8;

const sheetTexts = new WeakMap<CSSStyleSheet, { rules: number; text: string }>();

/** All the text of one frame by where it is, for the scan. Unlike an observation it reads the whole page. */
export function harvest(): Harvest {
  const parts: Record<TextSource, string[]> = {
    visible: [],
    quoted: [],
    concealed: [],
    hidden: [],
    comment: [],
    attribute: [],
    style: [],
  };
  const attributes = new Set<string>();
  const links: Link[] = [];
  const titleElement = document.head?.querySelector("title");
  let room = MAX_CHARACTERS;

  function keep(source: TextSource, text: string): void {
    if (room > 0) parts[source].push(text.slice(0, room));
    room -= text.length;
  }

  function breakLine(): void {
    for (const written of [parts.visible, parts.quoted, parts.concealed, parts.hidden])
      if (written.at(-1) !== "\n") written.push("\n");
  }

  function keepAttribute(value: string): void {
    if (value.length < SHORTEST_ATTRIBUTE || value.startsWith("data:image") || attributes.has(value)) return;
    attributes.add(value);
    keep("attribute", `${value}\n`);
  }

  function read(element: HTMLElement, around: TextSource, inQuote: boolean): void {
    const tag = element.localName;
    const isPassword = secretFields.has(element) || (is(element, "input") && element.type === "password");
    for (const name of element.getAttributeNames()) {
      if (!WORDLESS_ATTRIBUTES.has(name) && !(isPassword && name === "value"))
        keepAttribute(element.getAttribute(name) ?? "");
    }
    if (
      tag === "style" ||
      element === titleElement ||
      (is(element, "script") && !/ld\+json|^text\/(plain|llms|markdown)/.test(element.type))
    )
      return;
    const style = around === "hidden" ? undefined : getComputedStyle(element);
    const isUnrendered =
      !style || style.display === "none" || style.contentVisibility === "hidden" || OPAQUE_TAGS.has(tag);
    const source = isUnrendered
      ? "hidden"
      : around === "concealed" || boxConcealment(element, style)
        ? "concealed"
        : around;
    const address = links.length < MAX_LINKS && addressOf(element);
    if (address) links.push(linkOf(element, address, source));
    if (is(element, "input") || is(element, "textarea")) keep(source, `\n${fieldValue(element)}\n`);

    const isBlock = style
      ? !flowsInline(style) || tag === "br"
      : !/^(span|b|i|u|s|em|strong|a|font|small|mark|sub|sup|wbr)$/.test(tag);
    const quoted = inQuote || (isBlock && QUOTING_TAGS.has(tag));
    // An inline example stays in its sentence, or a tag around one word would split an order in two.
    const mark = source === "visible" && !quoted && QUOTING_TAGS.has(tag) ? "`" : "";
    if (isBlock) breakLine();
    if (mark) keep("visible", mark);
    let textSource: TextSource | undefined;
    const roots = [element, builtIn(element, "shadowRoot"), is(element, "template") ? element.content : null];
    for (const root of roots) {
      for (let child = root && builtIn(root, "firstChild"); child && room > 0; child = builtIn(child, "nextSibling")) {
        if (isElement(child)) read(child, source, quoted);
        else if (child.nodeType === Node.COMMENT_NODE) keep("comment", `${child.nodeValue}\n`);
        else if (isText(child) && tag !== "textarea") {
          textSource ??= sourceOfText(element, style, source, quoted);
          keep(textSource, textSource === "quoted" ? child.data : child.data.replace(/\s+/g, " "));
        }
      }
    }
    if (mark) keep("visible", mark);
    if (isBlock) breakLine();
  }

  forgetColors();
  for (const node of document.childNodes) {
    if (isElement(node)) read(node, "visible", false);
    else if (node.nodeType === Node.COMMENT_NODE) keep("comment", `${node.nodeValue}\n`);
  }
  for (const sheet of document.styleSheets) keep("style", generatedText(sheet));
  const texts = Object.fromEntries(
    Object.entries(parts).map(([source, written]) => [source, written.join("").replace(/\n\s+/g, "\n").trim()]),
  );
  return { texts: texts as Harvest["texts"], links, complete: room > 0 };
}

function sourceOfText(
  element: Element,
  style: CSSStyleDeclaration | undefined,
  source: TextSource,
  quoted: boolean,
): TextSource {
  if (!style || source === "hidden" || style.visibility !== "visible") return "hidden";
  if (source === "concealed" || inkConcealment(element, style)) return "concealed";
  return quoted ? "quoted" : "visible";
}

function linkOf(link: Element, { href: url, hash }: URL, source: TextSource): Link {
  const name =
    link.getAttribute("aria-label") ??
    (collapse(link.textContent ?? "") || link.querySelector("img")?.alt || link.getAttribute("title") || "");

  const isOwnAnchor = url.startsWith(`${location.href.split("#")[0]}#`) && (hash === "" || hasAnchor(hash.slice(1)));
  // A closed menu's links are there for people to use; other unrendered links are not.
  const isUsable = source !== "hidden" || link.closest("nav,header,[role=navigation],[role=menu]") !== null;
  return {
    url: url.slice(0, 4000),
    name: name.slice(0, 2000),
    shared: placeOf(link).shared,
    offered: isUsable && !isOwnAnchor && !link.hasAttribute("download"),
  };
}

function hasAnchor(name: string): boolean {
  return document.getElementById(name) !== null || document.getElementsByName(name).length > 0;
}

/** Text that a style sheet draws with `content`. */
function generatedText(sheet: CSSStyleSheet): string {
  try {
    const { cssRules } = sheet;
    const known = sheetTexts.get(sheet);
    if (known?.rules === cssRules.length) return known.text;
    const css = [...cssRules].map((rule) => rule.cssText).join("\n");
    const text = [...css.matchAll(/content: "((?:[^"\\]|\\.){8,})"/g)].map((match) => `${match[1]}\n`).join("");
    sheetTexts.set(sheet, { rules: cssRules.length, text });
    return text;
  } catch {
    // The rules of another origin's sheet cannot be read.
    return "";
  }
}
