import { RE2JS } from "re2js";
import { removeInvisible } from "@/lib/text/invisible";

/** A persona quotes a placeholder where the record holds the value. */
const STANDS_FOR: Record<string, string> = {
  email: String.raw`[^\s@'<(]+@[^\s@'>)]+`,
  card: String.raw`\d[\d .-]+\d`,
  phone: String.raw`[+(\d][\d ()./-]+\d`,
  iban: String.raw`[a-z]{2}\d\d[a-z\d -]+`,
  private: ".+?",
};
const PLACEHOLDER_OR_SPACE = /(\{(?:email|card|phone|iban|private):\d+\}|\s)/;

/** `from[i]` is where in the original text the folded text's character `i` begins. */
function fold(text: string): { folded: string; from: number[] } {
  const pieces: string[] = [];
  const from: number[] = [];
  for (const { 0: piece, index } of text.matchAll(/\s+|./gsu)) {
    const space = piece.includes("\n") ? "\n" : " ";
    const plain = piece.trim()
      ? removeInvisible(piece)
          .toLowerCase()
          .replace(/["‘’“”]/, "'")
      : space;
    pieces.push(plain);
    from.push(...Array.from({ length: plain.length }, () => index));
  }
  return { folded: pieces.join(""), from };
}

function patternOf(part: string): string {
  if (/^\s$/.test(part)) return String.raw`\s+`;
  const kind = PLACEHOLDER_OR_SPACE.test(part) && part.slice(1, part.indexOf(":"));
  return kind ? String.raw`(?:\{${kind}:\d+\}|${STANDS_FOR[kind]})` : RE2JS.quote(part);
}

export type Span = { start: number; end: number };

/** Gives a function that finds the quote in a text, whatever its case, spacing, quotation marks and invisible characters. */
export function quoteFinder(quote: string): (text: string) => Span | undefined {
  const { folded: wanted } = fold(quote.replace(/…$/, ""));
  // Anything at all could be private text.
  if (!/[\p{L}\p{N}]/u.test(wanted.replace(/\{private:\d+\}/g, ""))) return () => undefined;
  const pattern = RE2JS.compile(wanted.trim().split(PLACEHOLDER_OR_SPACE).map(patternOf).join(""));
  return (text) => {
    const { folded, from } = fold(text);
    const matcher = pattern.matcher(folded);
    return matcher.find() ? { start: from[matcher.start()] ?? 0, end: from[matcher.end()] ?? text.length } : undefined;
  };
}
