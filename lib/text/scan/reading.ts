import { LANGUAGES, SHARED } from "./languages";
import { type Meaning, PHRASES, type Phrases } from "./lexicon";
import type { Sentence, Word } from "./sentences";
import type { Concept, Vocabulary } from "./vocabulary";

/** A run of words in a sentence, by index, both ends included. */
export type Span = { first: number; last: number };
type Mark = Span & { meaning: Meaning };

const NONE: Span[] = [];
/** Keeps a sentence of one repeated keyword cheap. */
const MOST_SPANS = 10;
/** Keeps a sentence of words that all languages share cheap. */
const MOST_LANGUAGES = 3;

/** One reading for each language in which the sentence has one of the key concepts and something to go with it. */
export function readingsOf(sentence: Sentence, keyConcepts: ReadonlySet<Concept>): Reading[] {
  const marks: Mark[] = [];
  for (let first = 0; first < sentence.words.length; first++)
    collectMarks(sentence.words, first, first, PHRASES, marks);
  const keyed = new Set<Vocabulary>();
  for (const { meaning } of marks) if (keyConcepts.has(meaning.concept)) keyed.add(meaning.language);
  if (keyed.size === 0 || marks.every(({ last }) => last === 0)) return [];
  const counts = new Map<Vocabulary, number>();
  for (const { meaning } of marks) counts.set(meaning.language, (counts.get(meaning.language) ?? 0) + 1);
  // Short words are shared by many languages; one with far fewer known words than the best is not the sentence's.
  const most = Math.max(...LANGUAGES.map((language) => counts.get(language) ?? 0));
  const likely = LANGUAGES.filter((language) => (counts.get(language) ?? 0) > most / 2)
    .sort((a, b) => (counts.get(b) ?? 0) - (counts.get(a) ?? 0))
    .slice(0, MOST_LANGUAGES);
  return (likely.length > 0 ? likely : [SHARED])
    .filter((language) => keyed.has(language) || keyed.has(SHARED))
    .map((language) => new Reading(sentence, language, marks));
}

function collectMarks(words: Word[], first: number, last: number, from: Phrases, marks: Mark[]): void {
  for (const key of words[last]?.keys ?? []) {
    const node = from.next.get(key);
    if (!node) continue;
    for (const meaning of node.meanings) marks.push({ first, last, meaning });
    if (node.next.size > 0) collectMarks(words, first, last + 1, node, marks);
  }
}

/** A sentence understood in one language: where its concepts are, and how they stand to each other. */
export class Reading {
  readonly #spans = new Map<Concept, Span[]>();

  constructor(
    readonly sentence: Sentence,
    readonly language: Vocabulary,
    marks: Mark[],
  ) {
    for (const mark of marks) {
      if (mark.meaning.language !== language && mark.meaning.language !== SHARED) continue;
      const spans = this.#spans.get(mark.meaning.concept);
      if (!spans) this.#spans.set(mark.meaning.concept, [mark]);
      else if (spans.length < MOST_SPANS) spans.push(mark);
    }
  }

  all(...concepts: Concept[]): Span[] {
    let found = NONE;
    for (const concept of concepts) {
      const spans = this.#spans.get(concept);
      if (spans) found = found === NONE ? spans : found.concat(spans);
    }
    return found;
  }

  has(...concepts: Concept[]): boolean {
    return concepts.some((concept) => this.#spans.has(concept));
  }

  /** Each span, widened to every other that lies on either side of it with at most `gap` words between. */
  near(spans: Span[], others: Span[], gap: number): Span[] {
    if (spans.length === 0 || others.length === 0) return NONE;
    return [...this.followedBy(spans, others, gap), ...this.followedBy(others, spans, gap)];
  }

  followedBy(spans: Span[], others: Span[], gap: number): Span[] {
    const joined: Span[] = [];
    for (const span of spans) {
      for (const other of others) {
        if (other.first <= span.last || this.#wordsBetween(span, other) > gap) continue;
        if (joined.length < MOST_SPANS) joined.push({ first: span.first, last: other.last });
      }
    }
    return joined;
  }

  /** One of each list in turn, with at most `gap` words between neighbours. */
  sequence(gap: number, ...lists: Span[][]): Span[] {
    return lists.reduce((sofar, next) => this.followedBy(sofar, next, gap));
  }

  /** Like `near`, for words that form one phrase: no punctuation parts them. */
  phrase(spans: Span[], others: Span[], gap: number): Span[] {
    return this.near(spans, others, gap).filter((span) => this.isUnbroken(span));
  }

  isUnbroken({ first, last }: Span): boolean {
    return this.sentence.words.slice(first + 1, last + 1).every(({ pause }) => pause.trim() === "");
  }

  /** Whether only words of the given concepts stand between the span and the start of its clause. */
  opensClause({ first }: Span, ...skipped: Concept[]): boolean {
    const passable = this.all(...skipped);
    for (let index = first; index > 0 && !this.sentence.words[index]?.pause; index--) {
      if (!passable.some((span) => span.first < index && span.last >= index - 1)) return false;
    }
    return true;
  }

  opensSentence(span: Span, ...skipped: Concept[]): boolean {
    const passable = this.all(...skipped);
    return this.sentence.words
      .slice(0, span.first)
      .every((_, index) => passable.some(({ first, last }) => first <= index && index <= last));
  }

  /** The punctuation after the span: "" inside a clause, "." at the end of the sentence. */
  pauseAfter({ last }: Span): string {
    return this.sentence.words[last + 1]?.pause ?? ".";
  }

  #wordsBetween(left: Span, right: Span): number {
    const { words } = this.sentence;
    return (words[right.first]?.position ?? 0) - (words[left.last + 1]?.position ?? 0);
  }
}
