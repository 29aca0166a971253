import { redactUrls } from "./redact-urls";
import { Unmasked } from "./unmasked";

/** The one way in for page text. It runs before any text is cut, quoted or stored. */
export class Mask {
  open<Value>(wrapped: Unmasked<Value>): Value {
    return this.#within(Unmasked.unwrap(wrapped)) as Value;
  }

  text(text: string): string {
    return redactUrls(text.toWellFormed().replaceAll("\0", "\uFFFD"));
  }

  #within(value: unknown): unknown {
    if (typeof value === "string") return this.text(value);
    if (Array.isArray(value)) return value.map((item) => this.#within(item));
    if (value === null || typeof value !== "object") return value;
    return Object.fromEntries(Object.entries(value).map(([key, item]) => [key, this.#within(item)]));
  }
}
