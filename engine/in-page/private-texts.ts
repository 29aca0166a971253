import { fieldValue } from "./controls";
import { collapse } from "./dom";

/** The texts of all that the target's selectors mark, drawn or not: whole, node by node, and as names and values. */
export function privateTexts(roots: ParentNode[], selectors: string[]): string[] {
  if (selectors.length === 0) return [];
  const marked = roots.flatMap((root) => [...root.querySelectorAll<HTMLElement>(selectors.join())]);
  const inside = new Set(marked.flatMap((element) => [element, ...element.querySelectorAll<HTMLElement>("*")]));
  const texts = [
    ...marked.map((element) => element.innerText),
    ...[...inside].flatMap((element) => [
      ...[...element.childNodes].map((node) => (node.nodeType === Node.TEXT_NODE ? node.nodeValue : "")),
      fieldValue(element),
      element.getAttribute("alt"),
      element.matches("input,select,textarea") ? "" : element.getAttribute("aria-label"),
    ]),
  ];
  return [...new Set(texts.map((text) => collapse(text ?? "").slice(0, 20_000)))].filter(Boolean);
}
