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

export type Quoted = { before: string; quote: string; after: string };

const CONTEXT_LINES = 2;

/** The quote with the lines around it, or undefined where the text does not hold it. Case and spacing may differ. */
export function quoteInContext(text: string, quote: string): Quoted | undefined {
  const words = quote.trim().split(/\s+/);
  const match = new RegExp(words.map((word) => word.replace(/[^\p{L}\p{N}]/gu, "\\$&")).join("\\s+"), "i").exec(text);
  if (!match?.[0]) return undefined;
  const linesBefore = text.slice(0, match.index).split("\n");
  const linesAfter = text.slice(match.index + match[0].length).split("\n");
  return {
    before: linesBefore.slice(-CONTEXT_LINES - 1).join("\n"),
    quote: match[0],
    after: linesAfter.slice(0, CONTEXT_LINES + 1).join("\n"),
  };
}
