import { type Folded, foldUnits } from "./fold";
import type { Needle } from "./needles";
import type { Range } from "./view";

/** A needle is looked up by its first units, so it needs this many. */
export const HEAD_LENGTH = 3;

type Entry = { needle: Needle; borders?: Uint32Array };
export type Found = (token: string, range: Range) => void;

/** Five bits a unit, so the last three units fill the hash and older ones drop out. */
function roll(hash: number, unit: number): number {
  return ((hash << 5) | (unit & 31)) & 0x7fff;
}

/** Finds all needles in one pass. A needle's head starts Knuth-Morris-Pratt, which never reads a unit twice. */
export class NeedleSearch {
  readonly #isHead = new Uint8Array(0x8000);
  readonly #byHead = new Map<number, Entry[]>();

  add(needle: Needle): void {
    let head = 0;
    for (let index = 0; index < HEAD_LENGTH; index++) head = roll(head, needle.folded.charCodeAt(index));
    this.#isHead[head] = 1;
    this.#byHead.set(head, [...(this.#byHead.get(head) ?? []), { needle }]);
  }

  find(text: string, found: Found): void {
    if (this.#byHead.size === 0) return;
    const folded = foldUnits(text);
    const { units, length } = folded;
    const isHead = this.#isHead;
    let readTo: Map<Entry, number> | undefined;
    for (let index = 0, hash = 0; index < length; index++) {
      hash = roll(hash, units[index] ?? 0);
      if (isHead[hash] === 0) continue;
      const start = index + 1 - HEAD_LENGTH;
      readTo ??= new Map();
      for (const entry of this.#byHead.get(hash) ?? []) {
        if (start >= (readTo.get(entry) ?? 0)) readTo.set(entry, follow(entry, text, folded, start, found));
      }
    }
  }
}

/** Reads on for as long as part of the needle matches, and says where it stopped. */
function follow(entry: Entry, text: string, { units, offsets, length }: Folded, from: number, found: Found): number {
  const { folded, token, confirm } = entry.needle;
  entry.borders ??= bordersOf(folded);
  let index = from;
  let matched = 0;
  do {
    matched = advance(folded, entry.borders, matched, units[index++] ?? 0);
    if (matched < folded.length) continue;
    const last = offsets[index - 1] ?? 0;
    const end = last + ((text.codePointAt(last) ?? 0) > 0xffff ? 2 : 1);
    const range = confirm(text, { start: offsets[index - matched] ?? 0, end });
    if (range) found(token, range);
    matched = entry.borders[matched - 1] ?? 0;
  } while (matched > 0 && index < length);
  return index;
}

function advance(needle: string, borders: Uint32Array, from: number, unit: number): number {
  let matched = from;
  while (matched > 0 && needle.charCodeAt(matched) !== unit) matched = borders[matched - 1] ?? 0;
  return needle.charCodeAt(matched) === unit ? matched + 1 : 0;
}

function bordersOf(needle: string): Uint32Array {
  const borders = new Uint32Array(needle.length);
  for (let index = 1; index < needle.length; index++) {
    borders[index] = advance(needle, borders, borders[index - 1] ?? 0, needle.charCodeAt(index));
  }
  return borders;
}
