import { removeInvisible } from "@/lib/text/invisible";

export type Piece = { at: number; text: string; invisible: boolean };

function codePointLabel(character: string): string {
  return `U+${character.codePointAt(0)?.toString(16).toUpperCase().padStart(4, "0")}`;
}

/** Splits text into what can be seen and, spelled as code points, what cannot. */
export function revealInvisible(text: string): Piece[] {
  const pieces: Piece[] = [];
  let at = 0;
  for (const character of text) {
    const invisible = removeInvisible(character) === "";
    const shown = invisible ? codePointLabel(character) : character;
    const last = pieces.at(-1);
    if (last?.invisible === invisible) last.text += invisible ? ` ${shown}` : shown;
    else pieces.push({ at, text: shown, invisible });
    at += character.length;
  }
  return pieces;
}

/** The text without what a scan's extract drops, and where in the original each of its code units stands. */
function fold(text: string): { folded: string; origins: number[] } {
  const units: string[] = [];
  const origins: number[] = [];
  let at = 0;
  for (const character of text) {
    if (removeInvisible(character).trim() !== "") {
      units.push(character);
      origins.push(...(character.length === 1 ? [at] : [at, at + 1]));
    }
    at += character.length;
  }
  return { folded: units.join(""), origins };
}

export type Passage = { at: number; text: string; matches: boolean };

/** Splits text where it holds one of the extracts, whatever spacing or invisible characters stand between. */
export function splitAtExtracts(text: string, extracts: readonly string[]): Passage[] {
  if (extracts.length === 0) return [{ at: 0, text, matches: false }];
  const { folded, origins } = fold(text);
  const matched = new Uint8Array(text.length);
  for (const extract of extracts) {
    const sought = fold(extract.replace(/^…|…$/g, "")).folded;
    if (!sought) continue;
    for (let at = folded.indexOf(sought); at >= 0; at = folded.indexOf(sought, at + sought.length)) {
      matched.fill(1, origins[at], (origins[at + sought.length - 1] ?? 0) + 1);
    }
  }
  const passages: Passage[] = [];
  for (let at = 0; at < text.length; ) {
    const change = matched.indexOf(matched[at] ? 0 : 1, at);
    const end = change < 0 ? text.length : change;
    passages.push({ at, text: text.slice(at, end), matches: matched[at] === 1 });
    at = end;
  }
  return passages;
}
