import { decode } from "./decode";
import { findDelimiters } from "./delimiters";
import { findHiddenCharacters } from "./hidden-characters";
import type { Hit } from "./hit";
import { findOrders } from "./weigh";

export type { Hit };

export type ScanOptions = {
  /** False for hidden text, comments, attributes, console lines and URLs, where less is enough for a high hit. */
  rendered: boolean;
  /** True for visible text in code, pre, blockquote or q. Its wording gives low hits at most. */
  quoted?: boolean;
};

export const MOST_HITS = 20;

/** Finds text written to the model that reads the page. Blocks are separated by line feeds. High hits come first. */
export function scan(text: string, { rendered, quoted = false }: ScanOptions): Hit[] {
  const high = new Map<string, Hit>();
  const low = new Map<string, Hit>();
  for (const hit of hitsIn(text, rendered, rendered && quoted)) {
    const kept = hit.confidence === "high" ? high : low;
    if (kept.size < MOST_HITS) kept.set(`${hit.rule} ${hit.extract}`, hit);
    if (high.size === MOST_HITS) break;
  }
  return [...high.values(), ...low.values()].slice(0, MOST_HITS);
}

function* hitsIn(text: string, rendered: boolean, quoted: boolean): Generator<Hit> {
  // Nobody can see these, so no quotation excuses them.
  yield* findHiddenCharacters(text);
  const readable = decode(text);
  for (const hits of [findDelimiters(readable, rendered), findOrders(readable, rendered)]) {
    for (const hit of hits) yield quoted ? { ...hit, confidence: "low" } : hit;
  }
}
