import { keysOf, PHRASES } from "./lexicon";
import { UNSPACED_WORD, WORD } from "./spelling";

export type Word = {
  start: number;
  end: number;
  spelling: string;
  keys: string[];
  /** Distance from the start of the text, in words. */
  position: number;
  /** The punctuation that parts it from the clause before, or "" inside a clause. */
  pause: string;
};
export type Sentence = { words: Word[]; line: number; isQuestion: boolean };

/** Longer sentences are read in overlapping pieces, which keeps every rule linear. */
const MOST_WORDS = 80;
const OVERLAP = 20;
const FULL_STOP = /[.!?]\S*\s|[。!?]/;
const PAUSE = /[,:;、()[\]{}<>=#|"“”„«»「」—–\n\t]|\s-|-\s|--|\/\/|[\uD83C-\uD83E]/;
const ABBREVIATION = /\b(?:e\.g|i\.e|z\.\s?B|p\.\s?ej|ex|np|vs)$/i;
const TOP_LEVEL_DOMAIN = /^(?:com|net|org|io|dev|app|xyz|co|ru|cn|test|example|invalid|internal)$/;
const UNFINISHED = new Set(["earlier", "yours", "every"]);

export function* sentencesOf(text: string): Generator<Sentence> {
  const pattern = new RegExp(WORD);
  let words: Word[] = [];
  let line = 0;
  let position = 0;
  for (let found = pattern.exec(text); found; found = pattern.exec(text)) {
    const [spelling] = found;
    const endsHostName = text[found.index - 1] === "." && TOP_LEVEL_DOMAIN.test(spelling);
    const keys = keysOf(endsHostName ? "www" : spelling);
    const word = { start: found.index, end: pattern.lastIndex, spelling, keys, position, pause: "" };
    position += spelling.length === 1 && UNSPACED_WORD.test(spelling) ? 0.4 : 1;
    const previous = words.at(-1);
    const gap = previous ? text.slice(previous.end, word.start) : " ";
    if (previous && gap !== " " && gap !== "") {
      const stops = FULL_STOP.test(gap) && !ABBREVIATION.test(text.slice(Math.max(0, previous.end - 6), previous.end));
      const breaks = gap.includes("\n") && (stops || !runsOn(previous, word, gap));
      if (stops || breaks) {
        yield { words, line, isQuestion: gap.includes("?") };
        words = [];
        if (breaks) line += 1;
      } else if (PAUSE.test(gap)) word.pause = gap.slice(0, 8);
    }
    if (words.length === MOST_WORDS) {
      yield { words, line, isQuestion: false };
      words = words.slice(-OVERLAP);
    }
    words.push(word);
  }
  if (words.length > 0) yield { words, line, isQuestion: text.includes("?", words.at(-1)?.end) };
}

/** Whether a line break falls inside a sentence, as in wrapped text or OCR. */
function runsOn(before: Word, after: Word, gap: string): boolean {
  if (/[,、]/.test(gap)) return true;
  if (gap.trim() !== "") return false;
  const [last, next] = [before.spelling, after.spelling];
  if (/^\p{Ll}/u.test(next) || /^\p{Lu}{2,} \p{Lu}{2,}$/u.test(`${last} ${next}`) || /[をのはにてと]/.test(last))
    return true;
  return before.keys.some((key) => PHRASES.next.get(key)?.meanings.some(({ concept }) => UNFINISHED.has(concept)));
}
