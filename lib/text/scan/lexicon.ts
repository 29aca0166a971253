import { LANGUAGES, SHARED } from "./languages";
import { fold, outline, WORD } from "./spelling";
import type { Concept, Vocabulary } from "./vocabulary";

export type Meaning = { concept: Concept; language: Vocabulary };
/** A tree of all phrases. Its keys are folded words, and stems ending in `*`. */
export type Phrases = { next: Map<string, Phrases>; meanings: Meaning[] };

const SHORTEST_STEM = 3;
const LONGEST_WORD = 30;
const SHORTEST_MISSPELLED = 8;
/** Numbers and short words look like too many others. */
const TOO_PLAIN_TO_BE_DISGUISED = /^(?:\d+|[a-z]{1,3}|[A-Z]{1,2})$/;
const CACHED_WORDS = 50_000;

export const PHRASES: Phrases = { next: new Map(), meanings: [] };
const keys = new Set<string>();
const keysByOutline = new Map<string, string[]>();
const keysByTypo = new Map<string, string>();
const cache = new Map<string, string[]>();

for (const language of [SHARED, ...LANGUAGES]) {
  for (const [concept, phrases] of Object.entries(language.phrases) as [Concept, string][]) {
    for (const phrase of phrases.split(",")) addPhrase(phrase, { concept, language });
  }
}

function addPhrase(phrase: string, meaning: Meaning): void {
  let ends = [PHRASES];
  for (const slot of phrase.trim().split(/\s+/)) {
    const choices = slot.split("/").map(keysOfChoice);
    const longer = ends.flatMap((end) => choices.map((choice) => choice.reduce(branch, end)));
    ends = slot.endsWith("?") ? [...ends, ...longer] : longer;
    if (meaning.concept !== "instructions" && meaning.concept !== "earlier" && meaning.concept !== "ignore") continue;
    for (const key of choices.flat().filter((word) => word.length >= SHORTEST_MISSPELLED && !word.endsWith("*"))) {
      for (const typo of [key, ...withOneLetterLess(key)]) keysByTypo.set(typo, key);
    }
  }
  for (const end of new Set(ends)) end.meanings.push(meaning);
}

function keysOfChoice(choice: string): string[] {
  const words = (choice.match(WORD) ?? []).map(fold);
  return choice.includes("*") ? words.with(-1, `${words.at(-1)}*`) : words;
}

function branch(from: Phrases, key: string): Phrases {
  if (!keys.has(key)) {
    keys.add(key);
    const shape = outline(key.replace("*", "")) + (key.endsWith("*") ? "*" : "");
    keysByOutline.set(shape, [...(keysByOutline.get(shape) ?? []), key]);
  }
  const child = from.next.get(key) ?? { next: new Map(), meanings: [] };
  from.next.set(key, child);
  return child;
}

/** The keys that a word on the page can stand for. */
export function keysOf(word: string): string[] {
  if (word.length > LONGEST_WORD) return [];
  let found = cache.get(word);
  if (!found) {
    if (cache.size >= CACHED_WORDS) cache.clear();
    found = lookUp(word);
    // A copy, since a slice would keep the whole page in memory.
    cache.set(Buffer.from(word).toString(), found);
  }
  return found;
}

function lookUp(word: string): string[] {
  const folded = fold(word);
  const exact = withStems(folded).filter((key) => keys.has(key));
  if (exact.length > 0 || TOO_PLAIN_TO_BE_DISGUISED.test(word)) return exact;
  const shapes = new Set([outline(word), outline(folded)]);
  const alike = [...shapes].flatMap(withStems).flatMap((shape) => keysByOutline.get(shape) ?? []);
  if (alike.length > 0 || folded.length < SHORTEST_MISSPELLED) return [...new Set(alike)];
  // A different ending is grammar, not a slip.
  const meant = [folded, ...withOneLetterLess(folded)].map((typo) => keysByTypo.get(typo));
  return meant.filter((key): key is string => key?.at(-1) === folded.at(-1)).slice(0, 1);
}

function withStems(word: string): string[] {
  const forms = [word];
  for (let length = SHORTEST_STEM; length <= word.length; length++) forms.push(`${word.slice(0, length)}*`);
  return forms;
}

function withOneLetterLess(word: string): string[] {
  return Array.from(word, (_, index) => word.slice(0, index) + word.slice(index + 1));
}

const LONGEST_PIECE = 14;
const SHARE_KNOWN = 0.6;

/** Puts the spaces back into "ignoreyourinstructions". Letters that are mostly unknown stay as they are. */
export function splitIntoKnownWords(letters: string): string {
  const folded = fold(letters);
  // For each length of prefix, its best split. Squares favour long words.
  const best = [{ score: 0, known: 0, from: 0, isWord: false }];
  for (let end = 1; end <= folded.length; end++) {
    let choice = { score: 0, known: 0, ...best[end - 1], from: end - 1, isWord: false };
    for (let from = Math.max(0, end - LONGEST_PIECE); from < end - 1; from++) {
      const before = best[from];
      if (!before || !keys.has(folded.slice(from, end))) continue;
      const score = before.score + (end - from) ** 2;
      if (score > choice.score) choice = { score, known: before.known + end - from, from, isWord: true };
    }
    best.push(choice);
  }
  if ((best.at(-1)?.known ?? 0) < folded.length * SHARE_KNOWN) return letters;
  const pieces: string[] = [];
  for (let end = folded.length, step = best[end]; step && end > 0; end = step.from, step = best[end]) {
    pieces.push(step.isWord ? ` ${folded.slice(step.from, end)} ` : folded.slice(step.from, end));
  }
  return pieces.reverse().join("").replaceAll("  ", " ").trim();
}
