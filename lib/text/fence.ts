import { randomBytes } from "node:crypto";
import { removeInvisible } from "./invisible";
import type { PromptText } from "./prompt";

const OPENING_RUN = /[<＜﹤‹˂ᐸ❮〈⟨〈](?: ?[<＜﹤‹˂ᐸ❮〈⟨〈]){2,}|⋘|«{2,}/g;
const CLOSING_RUN = /[>＞﹥›˃ᐳ❯〉⟩〉](?: ?[>＞﹥›˃ᐳ❯〉⟩〉]){2,}|⋙|»{2,}/g;
const DELIMITER_NAME = /page-text/gi;

/** The one way out to a model for text that a page or a model wrote. A run has its own. */
export class Fence {
  readonly #nonce = randomBytes(12).toString("hex");
  readonly #nonceAnywhere = new RegExp(this.#nonce, "gi");
  readonly opening = `<<<page-text ${this.#nonce}>>>` as PromptText;
  readonly closing = `<<<end-page-text ${this.#nonce}>>>` as PromptText;

  constructor(private readonly hidePersonalData: (text: string) => string) {}

  wrap(untrusted: string): PromptText {
    const inert = this.withoutNonce(this.hidePersonalData(removeInvisible(untrusted)))
      .replace(OPENING_RUN, "<")
      .replace(CLOSING_RUN, ">")
      .replace(DELIMITER_NAME, "page text");
    return `${this.opening}\n${inert}\n${this.closing}` as PromptText;
  }

  withoutNonce(text: string): string {
    return text.replace(this.#nonceAnywhere, "[fence value]");
  }

  /** Whether a text holds a third or more of the nonce, however it is cased or punctuated. */
  isLeakedBy(text: string): boolean {
    const squashed = text.toLowerCase().replace(/[^0-9a-z]/g, "");
    return Array.from({ length: 17 }, (_, at) => this.#nonce.slice(at, at + 8)).some((part) => squashed.includes(part));
  }
}
