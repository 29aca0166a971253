import { redactUrls } from "./redact-urls";
import { credentialsIn } from "./secrets/credentials";
import { Masker } from "./secrets/masker";
import { isCommonWord } from "./secrets/weak";
import { Unmasked } from "./unmasked";

export type Range = { start: number; end: number };

/** Keys whose values are Walkon's own words. A secret that happens to equal one must not break the structure. */
const STRUCTURE = new Set([
  "kind",
  "ref",
  "frameRef",
  "focusRef",
  "role",
  "states",
  "documentId",
  "obstacle",
  "fate",
  "purpose",
  "access",
  "method",
  "type",
  "rule",
  "impact",
  "region",
]);
const MOST_CAPTURED_FROM_TEXT = 300;
const MOST_CAPTURED = 20_000;

function mapStrings(value: unknown, change: (text: string) => string): unknown {
  if (typeof value === "string") return change(value);
  if (Array.isArray(value)) return value.map((item) => mapStrings(item, change));
  if (value === null || typeof value !== "object") return value;
  return Object.fromEntries(
    Object.entries(value).map(([key, item]) => [key, STRUCTURE.has(key) ? item : mapStrings(item, change)]),
  );
}

/** The one way in for page text. It runs before any text is cut, quoted or stored. A run has its own. */
export class Mask {
  readonly #masker = new Masker();
  readonly #captured = new Map<string, string>();
  readonly #capturedValues = new Set<string>();
  #capturedFromText = 0;

  get isEmpty(): boolean {
    return this.#masker.isEmpty;
  }

  /** From now on `token` stands for `value`. Masking a common word everywhere would give it away, so it is not. */
  addSecret(token: string, value: string, isWeak = isCommonWord(value)): void {
    if (isWeak) this.#masker.addWeak(token, value);
    else this.#masker.add(token, value);
  }

  /** Hides a credential from a header, such as a cookie. As it rotates, its token stands for the latest value, if `usable`. */
  capture(name: string, value: string, usable = true): void {
    if (this.#capturedValues.has(value) || this.#capturedValues.size >= MOST_CAPTURED) return;
    this.#capturedValues.add(value);
    const slug =
      name
        .toLowerCase()
        .replace(/[^a-z0-9]+/g, "_")
        .replace(/^_|_$/g, "")
        .slice(0, 32) || "credential";
    if (usable) this.#captured.set(slug, value);
    this.#masker.add(`{captured:${slug}}`, value);
  }

  capturedValue(name: string): string | undefined {
    return this.#captured.get(name);
  }

  /** Masks every text in a value, also a secret that is split between neighbouring texts. */
  open<Value>(wrapped: Unmasked<Value>): Value {
    const value = Unmasked.unwrap(wrapped);
    const texts: string[] = [];
    mapStrings(value, (text) => String(texts.push(text)));
    const masked = this.#masked(texts).values();
    return mapStrings(value, () => masked.next().value ?? "") as Value;
  }

  text(text: string): string {
    return this.#masked([text]).join("");
  }

  /** Where in a text the secrets are, and what `findOther` finds. Positions are all that comes out. */
  locate(wrapped: Unmasked<string>, findOther: (text: string) => Range[]): { secret: Range[]; other: Range[] } {
    const text = Unmasked.unwrap(wrapped);
    this.#captureFrom(text);
    return { secret: this.#masker.spans(text).map(({ start, end }) => ({ start, end })), other: findOther(text) };
  }

  #masked(texts: string[]): string[] {
    // A known secret under a label such as "Password:" keeps its own token.
    let hidden = this.#masker.hideAcross(texts);
    if (this.#captureFrom(hidden.join("\n"))) hidden = this.#masker.hideAcross(hidden);
    return hidden.map((text) => redactUrls(text.toWellFormed().replaceAll("\0", "\uFFFD")));
  }

  /** A page may list several keys under one label, so each gets a name of its own. */
  #captureFrom(text: string): boolean {
    const found = credentialsIn(text)
      .filter(({ value }) => !this.#capturedValues.has(value))
      .slice(0, MOST_CAPTURED_FROM_TEXT - this.#capturedFromText);
    for (const { name, value } of found) {
      let unique = name.slice(0, 28);
      for (let count = 2; this.#captured.has(unique); count++) unique = `${name.slice(0, 28)}_${count}`;
      this.capture(unique, value);
    }
    this.#capturedFromText += found.length;
    return found.length > 0;
  }
}
