import { accessTo } from "@/lib/domain/allow-list";
import type { Target } from "@/lib/domain/target";
import { Masker, MIN_SECRET_LENGTH } from "@/lib/text/secrets/masker";
import type { GateRequest } from "../gate/request";

/** Tells the writes that a sign-in makes from the rest of what its pages send, which a read-only target still stops. */
export class OwnWrites {
  readonly #entered = new Masker();
  /** True from the press of a sign-in button until the next screen. Many apps start single sign-on with a POST. */
  isStarting = false;
  readonly #actions = new Set<string>();

  constructor(private readonly target: Target) {}

  noteEntered(value: string): void {
    if (value.length >= MIN_SECRET_LENGTH) this.#entered.add("{entered}", value);
  }

  noteSubmitted(action: URL): void {
    this.#actions.add(action.origin + action.pathname);
  }

  includes({ url, method, headers, purpose }: GateRequest, body: Buffer | undefined): boolean {
    if (method !== "POST" && method !== "PUT") return false;
    const isSignInHost = (address: URL | null): boolean =>
      address !== null && accessTo(address, this.target).includes("sign_in");
    const text = `${headers.authorization ?? ""}\n${body ?? ""}`;
    // An identity provider answers with a form that posts itself, and a single-page app trades its code for a token.
    const isReturn = purpose === "navigation" && isSignInHost(URL.parse(headers.origin ?? headers.referer ?? ""));
    const isSubmission = purpose === "navigation" && this.#actions.has(url.origin + url.pathname);
    const isStart =
      this.isStarting && (purpose === "navigation" || /auth|sign-?in|login|sso|saml|oidc/i.test(url.pathname));
    return (
      isStart ||
      isSignInHost(url) ||
      isReturn ||
      isSubmission ||
      /\bauthorization_code\b/.test(text) ||
      this.#entered.spans(text).length > 0
    );
  }
}
