import { RE2JS } from "re2js";
import type { PersonalDataRules } from "@/lib/domain/target";
import { findCards, findIbans } from "./bank-numbers";
import { findEmails } from "./emails";
import type { Kind, Match } from "./match";
import { findPhones } from "./phones";
import { RememberedValues } from "./remembered-values";

const PLACEHOLDER = /\{(?:email|card|iban|phone|private):\d{1,9}\}/g;
/** Stands in for what is already hidden while the rest is searched. */
const BLANK = "\0";
/** Hiding one value can expose the edge of another that touches it. */
const MOST_ROUNDS = 4;
/** A lone dash, digit or initial would match all over the page. */
const WORTH_REMEMBERING = /[\p{L}\p{N}][^\p{L}\p{N}]{0,9}[\p{L}\p{N}]|\p{sc=Han}/u;

/** Swaps personal data for placeholders such as `{email:1}`, which stay the same throughout one run. */
export class Placeholders {
  readonly #enabled: boolean;
  readonly #patterns: RE2JS[];
  readonly #remembered = new RememberedValues();
  readonly #byIdentity: Record<Kind, Map<string, string>> = {
    email: new Map(),
    card: new Map(),
    iban: new Map(),
    phone: new Map(),
    private: new Map(),
  };
  readonly #values = new Map<string, string>();

  constructor(rules: PersonalDataRules) {
    this.#enabled = rules.hide;
    this.#patterns = rules.patterns.map((pattern) => RE2JS.compile(pattern));
  }

  /** Where in a text the values are that `hide` would replace, however its white space is spelled. */
  ranges(text: string): { start: number; end: number }[] {
    const offsets: number[] = [];
    let collapsed = "";
    for (const { 0: part, index } of text.matchAll(/[^\S\n]+|[\S\n]+/g)) {
      const kept = /^[^\S\n]/.test(part) ? " " : part;
      for (let at = 0; at < kept.length; at++) offsets.push(index + at);
      collapsed += kept;
    }
    return this.#matches(collapsed).map(({ start, end }) => ({
      start: offsets[start] ?? 0,
      end: (offsets[end - 1] ?? 0) + 1,
    }));
  }

  hide(text: string): string {
    return replaceMatches(text, this.#matches(text), (match) => this.#placeholderFor(match));
  }

  /** Hides an element's text from now on, and each of its lines, since an observation may show them apart. */
  remember(value: string): void {
    for (const part of new Set([value, ...value.split(/[\n\t]/)])) {
      if (WORTH_REMEMBERING.test(part)) this.#remembered.add(part.trim());
    }
  }

  /** Turns the placeholders that this run gave out back into their values. */
  reveal(text: string): string {
    return text.replace(PLACEHOLDER, (placeholder) => this.#values.get(placeholder) ?? placeholder);
  }

  #placeholderFor({ kind, identity, value }: Match): string {
    const known = this.#byIdentity[kind];
    const placeholder = known.get(identity) ?? `{${kind}:${known.size + 1}}`;
    known.set(identity, placeholder);
    if (!this.#values.has(placeholder)) this.#values.set(placeholder, value);
    return placeholder;
  }

  #matches(text: string): Match[] {
    if (!this.#enabled) return [];
    let rest = text.replace(PLACEHOLDER, (found) => (this.#values.has(found) ? BLANK.repeat(found.length) : found));
    const rounds: Match[][] = [];
    while (rounds.length < MOST_ROUNDS) {
      const matches = withoutOverlaps(rest, this.#candidates(rest));
      if (matches.length === 0) break;
      rounds.push(matches);
      rest = replaceMatches(rest, matches, ({ start, end }) => BLANK.repeat(end - start));
    }
    return rounds.flat().sort((a, b) => a.start - b.start);
  }

  #candidates(text: string): Match[] {
    return [
      ...findEmails(text),
      ...findIbans(text),
      ...findCards(text),
      ...findPhones(text),
      ...this.#remembered.find(text),
      ...this.#patterns.flatMap((pattern) => [...findPattern(text, pattern)]),
    ];
  }
}

function* findPattern(text: string, pattern: RE2JS): Generator<Match> {
  const matcher = pattern.matcher(text);
  while (matcher.find()) {
    const start = matcher.start();
    for (const piece of text.slice(start, matcher.end()).matchAll(/[^\0]+/g)) {
      yield privateMatch(text, start + piece.index, start + piece.index + piece[0].length);
    }
  }
}

function privateMatch(text: string, start: number, end: number): Match {
  const value = text.slice(start, end);
  return { kind: "private", start, end, identity: value.toLowerCase(), value };
}

/** The earliest and longest match wins. What another one covers beyond it is hidden too. */
function withoutOverlaps(text: string, candidates: Match[]): Match[] {
  const matches: Match[] = [];
  let covered = 0;
  for (const match of candidates.sort((a, b) => a.start - b.start || b.end - a.end)) {
    if (match.end <= covered) continue;
    matches.push(match.start >= covered ? match : privateMatch(text, covered, match.end));
    covered = match.end;
  }
  return matches;
}

function replaceMatches(text: string, matches: Match[], replacement: (match: Match) => string): string {
  const pieces = matches.map((match, index) => text.slice(matches[index - 1]?.end, match.start) + replacement(match));
  return pieces.join("") + text.slice(matches.at(-1)?.end);
}
