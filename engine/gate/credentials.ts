import type { IncomingHttpHeaders } from "node:http";
import type { Refusal } from "./refusal";
import type { GateRequest } from "./request";

/** What a gate needs to know of a run's secrets. The values stay with whoever implements it. */
export interface GateCredentials {
  /** Basic auth and bypass headers. The gate adds them, so the browser never holds them and no redirect carries them on. */
  headersFor(url: URL): IncomingHttpHeaders;
  /** Whether what is sent to `url` has to be searched for secrets. */
  watches(url: URL, isSigningIn: boolean): boolean;
  /** `content` is undefined when it is too long to search. */
  refusal(request: GateRequest, content: Buffer | undefined): Refusal | undefined;
  /** Sees the headers of each request and answer, before the page can show what they hand out. */
  capture(headers: IncomingHttpHeaders): void;
}

/** Tells a sign-in's own writes from whatever else its pages send. */
export type IsOwnWrite = (request: GateRequest, body: Buffer | undefined) => boolean;
