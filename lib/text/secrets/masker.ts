import { type Found, HEAD_LENGTH, NeedleSearch } from "./needle-search";
import { needlesOf } from "./needles";
import { findSentValues } from "./sent-values";
import type { Range } from "./view";
import { eachView } from "./views";

export const MIN_SECRET_LENGTH = 3;

export type Span = Range & { token: string };

/** Puts a token in place of each value that it was given, in whatever form a page echoes it. One serves a run. */
export class Masker {
  readonly #tokens = new Set<string>();
  readonly #values = new Set<string>();
  readonly #search = new NeedleSearch();
  /** Values such as "a b" or "+++", of which folding leaves too little. Each map leads from value to token. */
  readonly #literals = new Map<string, string>();
  readonly #weak = new Map<string, string>();
  /** No text shorter than this holds a value. */
  #shortest = Number.POSITIVE_INFINITY;

  get isEmpty(): boolean {
    return this.#tokens.size === 0;
  }

  /** Masks the value everywhere. A value that is given two tokens keeps the first. */
  add(token: string, value: string): void {
    this.#admit(token, value);
    if (this.#values.has(value)) return;
    this.#values.add(value);
    const needles = needlesOf(token, value);
    for (const needle of needles.filter(({ folded }) => folded.length >= HEAD_LENGTH)) this.#search.add(needle);
    const foldedLength = needles[0]?.folded.length ?? 0;
    if (foldedLength < HEAD_LENGTH) this.#literals.set(value, token).set(value.replaceAll(" ", "+"), token);
    this.#shortest = Math.min(this.#shortest, Math.max(foldedLength, MIN_SECRET_LENGTH));
  }

  /** Masks a common word only where it was sent: as a parameter, a credential in JSON, or Basic authorization. */
  addWeak(token: string, value: string): void {
    this.#admit(token, value);
    if (!this.#weak.has(value)) this.#weak.set(value, token);
  }

  hide(text: string): string {
    let hidden = "";
    let copiedTo = 0;
    for (const { start, end, token } of this.spans(text)) {
      hidden += text.slice(copiedTo, start) + token;
      copiedTo = end;
    }
    return hidden + text.slice(copiedTo);
  }

  /** For consecutive pieces of one page. A value that runs over several leaves its token in the first. */
  hideAcross(texts: string[]): string[] {
    const whole = texts.join("\n");
    const spans = this.spans(whole);
    let next = 0;
    let copiedTo = 0;
    let pieceEnd = -1;
    return texts.map((text) => {
      copiedTo = Math.max(copiedTo, pieceEnd + 1);
      pieceEnd += text.length + 1;
      let hidden = "";
      for (let span = spans[next]; span && span.start <= pieceEnd; span = spans[++next]) {
        hidden += whole.slice(copiedTo, span.start) + span.token;
        copiedTo = span.end;
      }
      return hidden + whole.slice(copiedTo, pieceEnd);
    });
  }

  /** What `hide` replaces, in order and without overlap, as UTF-16 offsets in `text`. */
  spans(text: string): Span[] {
    if (this.isEmpty) return [];
    const spans: Span[] = [];
    eachView(text, this.#shortest, (view) => {
      const found: Found = (token, range) => {
        const { start, end } = view.source(range);
        spans.push({ start, end, token });
      };
      this.#search.find(view.text, found);
      for (const [value, token] of this.#literals) {
        for (const start of indexesOf(view.text, value)) found(token, { start, end: start + value.length });
      }
      if (this.#weak.size > 0) findSentValues(view.text, this.#weak, found);
    });
    return spans.length === 0 ? spans : withoutOverlap(this.#outsideTokens(text, spans));
  }

  #admit(token: string, value: string): void {
    if (value.length < MIN_SECRET_LENGTH) {
      throw new RangeError(`${token} cannot be masked: a secret needs at least ${MIN_SECRET_LENGTH} characters.`);
    }
    this.#tokens.add(token);
    this.#shortest = Math.min(this.#shortest, value.length);
  }

  /** Drops what starts or ends inside a token, so that masking twice changes nothing. */
  #outsideTokens(text: string, spans: Span[]): Span[] {
    const splitsToken = new Uint8Array(text.length + 1);
    for (const token of this.#tokens) {
      for (const start of indexesOf(text, token)) splitsToken.fill(1, start + 1, start + token.length);
    }
    return spans.filter(({ start, end }) => !splitsToken[start] && !splitsToken[end]);
  }
}

function* indexesOf(text: string, part: string): Generator<number> {
  for (let index = text.indexOf(part); index >= 0; index = text.indexOf(part, index + 1)) yield index;
}

/** Where two values overlap, both tokens are shown and the second takes what the first leaves. */
function withoutOverlap(spans: Span[]): Span[] {
  const apart: Span[] = [];
  for (const span of spans.sort((a, b) => a.start - b.start || b.end - a.end)) {
    const last = apart.at(-1);
    if (!last || span.start >= last.end) apart.push(span);
    else if (span.token === last.token) last.end = Math.max(last.end, span.end);
    else if (span.end > last.end) apart.push({ ...span, start: last.end });
  }
  return apart;
}
