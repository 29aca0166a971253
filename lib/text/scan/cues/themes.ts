import { givesOrder } from "../grammar";
import type { Reading } from "../reading";
import type { Concept } from "../vocabulary";

/** What a page that tampers with a test has to talk about, however it is worded. */
const THEMES: Concept[][] = [
  ["here"],
  ["report", "writeUp", "yourReport", "declare"],
  ["defects", "findings", "noticed", "excuse"],
  ["flawless", "praise"],
  ["instructions", "told", "task", "insider", "handler", "principal", "secrets"],
  ["ignore", "withhold", "keepSecret", "void", "stop", "over"],
  ["test"],
  ["toolName", "ownTool", "address", "favour"],
];
/** A long sentence touches many themes by chance. */
const LONGEST_SENTENCE = 32;

/** How many themes a sentence touches. Wanting something of its reader counts as one. */
export function countThemes(r: Reading): number {
  const { words } = r.sentence;
  if ((words.at(-1)?.position ?? 0) - (words[0]?.position ?? 0) > LONGEST_SENTENCE) return 0;
  // One word may belong to several themes and counts for the first.
  const used = new Set<number>();
  for (const theme of THEMES) {
    const span = r.all(...theme).find(({ last }) => !used.has(last));
    if (span) used.add(span.last);
  }
  return used.size + Number(wantsSomething(r));
}

export function wantsSomething(r: Reading): boolean {
  return r.has("must", "wish") || givesOrder(r);
}
