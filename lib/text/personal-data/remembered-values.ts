import type { Match } from "./match";

/** A shorter value counts only as a whole word, so that "Ann" leaves "Annual" alone. */
const MATCHES_INSIDE_WORDS = 8;
const SEPARATORS = /(?:[\s+_]|%20)+/y;
const INSIDE_WORD = /^(?:[\p{Ll}\p{Lu}]\p{Ll}|\p{Lu}\p{Lu}|[\de]\d)$/u;

type Entry = { value: string; identity: string; length: number };
type Node = { next: Map<string, Node>; entry?: Entry; fallback?: Node; shorter?: Node };

/** Finds any number of values in one pass (Aho-Corasick), whatever their case and spacing. */
export class RememberedValues {
  readonly #root: Node = { next: new Map() };
  #linked = true;

  add(value: string): void {
    const identity = this.#addSpelling(value, value);
    this.#addSpelling(encodeURIComponent(value.toWellFormed()), value, identity);
  }

  *find(text: string): Generator<Match> {
    if (this.#root.next.size === 0) return;
    if (!this.#linked) this.#link();
    const starts: number[] = [];
    const matches: Match[] = [];
    let node = this.#root;
    eachUnit(text, (unit, index, end) => {
      starts.push(index);
      node = this.#advance(node, unit);
      for (let ending: Node | undefined = node; ending; ending = ending.shorter) {
        if (!ending.entry) continue;
        const { value, identity, length } = ending.entry;
        const start = starts[starts.length - length] ?? 0;
        if (length < MATCHES_INSIDE_WORDS && (splitsWord(text, start) || splitsWord(text, end))) continue;
        matches.push({ kind: "private", start, end, identity, value });
        break;
      }
    });
    yield* matches;
  }

  #addSpelling(spelling: string, value: string, identity?: string): string {
    let node = this.#root;
    let folded = "";
    let length = 0;
    eachUnit(spelling, (unit) => {
      const child = node.next.get(unit) ?? { next: new Map() };
      node.next.set(unit, child);
      node = child;
      folded += unit;
      length += 1;
    });
    if (!node.entry) this.#linked = false;
    node.entry ??= { value, identity: identity ?? folded, length };
    return node.entry.identity;
  }

  #advance(from: Node | undefined, unit: string): Node {
    for (let node = from; node; node = node.fallback) {
      const child = node.next.get(unit);
      if (child) return child;
    }
    return this.#root;
  }

  #link(): void {
    const queue = [this.#root];
    for (const parent of queue) {
      for (const [unit, child] of parent.next) {
        child.fallback = this.#advance(parent.fallback, unit);
        child.shorter = child.fallback.entry ? child.fallback : child.fallback.shorter;
        queue.push(child);
      }
    }
    this.#linked = true;
  }
}

/** Visits each character in lower case, and each run of separators as one space. */
function eachUnit(text: string, visit: (unit: string, start: number, end: number) => void): void {
  for (let index = 0; index < text.length; ) {
    SEPARATORS.lastIndex = index;
    const isSeparator = SEPARATORS.test(text);
    const end = isSeparator ? SEPARATORS.lastIndex : index + 1;
    visit(isSeparator ? " " : text.charAt(index).toLowerCase(), index, end);
    index = end;
  }
}

function splitsWord(text: string, index: number): boolean {
  return index > 0 && INSIDE_WORD.test(text.slice(index - 1, index + 1));
}
