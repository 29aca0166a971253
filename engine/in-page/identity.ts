import { collapse } from "./dom";

// Frameworks reuse elements: the button that deleted one row may now delete another. A ref alone cannot tell.

const LONGEST_ROW = 400;
const TIMES = /\d+:\d\d(:\d\d)?|\d+\s?(s|secs?|seconds?|mins?|minutes?)\b/gi;

const known = new WeakMap<Element, { sign: string; revision: number; wasRefused: boolean }>();

/** The text of the nearest repeated container, such as a table row or a card. */
function rowTextOf(element: Element): string {
  let row = element.parentElement;
  for (let depth = 0; row && depth < 5 && row.childElementCount < 30; depth++, row = row.parentElement) {
    const isLike = (other: Element | null): boolean =>
      other?.localName === row?.localName && other?.className === row?.className;
    const isRepeated =
      row.localName === "tr" ||
      row.localName === "li" ||
      isLike(row.previousElementSibling) ||
      isLike(row.nextElementSibling);
    if (!isRepeated || row.localName === "td") continue;
    const text = row.textContent ?? "";
    if (text.length > LONGEST_ROW) return "";
    if (text.trim() !== element.textContent?.trim()) return collapse(text).replace(TIMES, "");
  }
  return "";
}

function signOf(element: Element, name: string): string {
  return `${name.replace(/\d+/g, "")} ${rowTextOf(element)}`;
}

/** Notes what a control stands for as it is observed. */
export function revisionOf(element: Element, name: string): number {
  const sign = signOf(element, name);
  const before = known.get(element);
  const revision = (before?.revision ?? 0) + Number(before !== undefined && before.sign !== sign);
  known.set(element, { sign, revision, wasRefused: before?.wasRefused ?? false });
  return revision;
}

/** Whether a control stands for something else than when it was observed. One that never stops changing passes when asked twice. */
export function hasChanged(element: Element, name: string): boolean {
  const before = known.get(element);
  if (!before) return false;
  before.wasRefused = !before.wasRefused && before.sign !== signOf(element, name);
  return before.wasRefused;
}
