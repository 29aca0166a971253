import type { LookupAddress } from "node:dns";
import type { IncomingMessage, ServerResponse } from "node:http";
import type { Duplex } from "node:stream";
import { pipeline } from "node:stream/promises";
import { isSecure, portOf } from "@/lib/domain/allow-list";
import type { Target } from "@/lib/domain/target";
import { Unmasked } from "@/lib/text/unmasked";
import { forbiddenBecause, pinningResolver } from "./addresses";
import type { GateCredentials, IsOwnWrite } from "./credentials";
import { HostPolicy, nameOf } from "./host-policy";
import { listen } from "./listener";
import { offOrigin, type Refusal } from "./refusal";
import { type GateRequest, isBrowsersOwn, isPage, type Purpose } from "./request";
import { SlowNetwork } from "./slow-network";
import { relaySocket } from "./socket-relay";
import { endToEndHeaders, failureCause, Upstream } from "./upstream";
import { MAX_INSPECTED_BYTES, messageRefusal, needsBody, writeRefusal } from "./write-policy";

export const MAX_DOWNLOAD_BYTES = 64 * 1024 * 1024;

/** What became of a request that did not simply succeed. */
type Fate =
  | { fate: "blocked"; refusal: Refusal }
  | { fate: "error_status"; status: number }
  | { fate: "unreachable" | "too_large"; detail: string };

export type GateReport = { url: string; method: string; purpose: Purpose } & Fate;

type Options = {
  target: Target;
  ownPorts: number[];
  credentials?: GateCredentials;
  isSlow?: boolean;
  report(report: Unmasked<GateReport>): void;
};

/** One run's page must not reach another run's gate. */
const gatePorts = new Set<number>();

/** The proxy that every byte of one run's browser passes. */
export class Gate {
  readonly hosts: HostPolicy;
  readonly #resolve = pinningResolver();
  readonly #upstream = new Upstream();
  #listener?: Awaited<ReturnType<typeof listen>>;
  #isClosed = false;
  #isSignInWrite?: IsOwnWrite;
  readonly #slow?: SlowNetwork;

  constructor(private readonly options: Options) {
    this.hosts = new HostPolicy(options.target);
    if (options.isSlow) this.#slow = new SlowNetwork();
  }

  /** Starts listening, and gives the proxy address for the browser. */
  async open(): Promise<string> {
    this.#listener = await listen({
      request: (...exchange) => this.#request(...exchange),
      upgrade: (...exchange) => this.#upgrade(...exchange),
    });
    const { port } = this.#listener;
    gatePorts.add(port);
    if (this.#isClosed) this.close();
    return `http://127.0.0.1:${port}`;
  }

  close(): void {
    this.#isClosed = true;
    if (this.#listener) gatePorts.delete(this.#listener.port);
    this.#listener?.close();
    this.#listener = undefined;
    this.#upstream.close();
  }

  /** Opens the `sign_in` hosts, and lets the sign-in's own writes through, for as long as `signIn` takes. */
  async whileSigningIn<Value>(isOwnWrite: IsOwnWrite, signIn: () => Promise<Value>): Promise<Value> {
    this.hosts.signingIn = true;
    this.#isSignInWrite = isOwnWrite;
    try {
      return await signIn();
    } finally {
      this.hosts.signingIn = false;
      this.#isSignInWrite = undefined;
    }
  }

  /** Whether the browser may be sent to `url`. A refusal is reported like one of the browser's own requests. */
  admitsVisit(url: URL): boolean {
    const request = { url, method: "GET", purpose: "navigation", headers: {} } as const;
    return this.#admits(request, this.hosts.refusal(request));
  }

  async #request(request: GateRequest, incoming: IncomingMessage, response: ServerResponse): Promise<void> {
    const { target, credentials } = this.options;
    if (!this.#admits(request, this.hosts.refusal(request))) return turnAway(request, response);
    const isInspected = needsBody(request, target) || credentials?.watches(request.url, this.hosts.signingIn);
    const body = isInspected ? await readBody(incoming) : undefined;
    const write = this.#isSignInWrite?.(request, body) ? undefined : await writeRefusal(request, body, target);
    if (!this.#admits(request, this.#secretRefusal(request, body) ?? write)) return turnAway(request, response);
    credentials?.capture(request.headers);
    await this.#slow?.roundTrip();

    const browserLeft = new AbortController();
    response.once("close", () => response.writableFinished || browserLeft.abort());
    let answer: IncomingMessage;
    try {
      const addresses = await this.#addressesFor(request);
      if (!addresses) return turnAway(request, response);
      answer = await this.#upstream.send(
        this.#withCredentials(request),
        addresses,
        body ?? incoming,
        browserLeft.signal,
      );
    } catch (error) {
      if (!browserLeft.signal.aborted) this.#unreachable(request, error);
      return turnAway(request, response);
    }
    await this.#passOn(request, answer, response);
  }

  async #passOn(request: GateRequest, answer: IncomingMessage, response: ServerResponse): Promise<void> {
    const status = answer.statusCode ?? 502;
    this.options.credentials?.capture(answer.headers);
    if (isSecure(request.url)) this.hosts.noteSecure(request.url);
    if (status >= 400) this.#report(request, { fate: "error_status", status });
    response.writeHead(status, endToEndHeaders(answer.headers));
    // An event stream has no body yet, and the page waits for its headers.
    if (!answer.headers["content-length"]) response.flushHeaders();
    let bytes = 0;
    answer.on("data", (chunk: Buffer) => {
      bytes += chunk.length;
      if (bytes <= MAX_DOWNLOAD_BYTES || answer.destroyed) return;
      this.#report(request, {
        fate: "too_large",
        detail: `An answer from ${nameOf(request.url)} was cut off at 64 MiB.`,
      });
      answer.destroy(new Error("Too large"));
    });
    await pipeline([answer, ...(this.#slow ? [this.#slow.throttle()] : []), response]);
  }

  async #upgrade(request: GateRequest, incoming: IncomingMessage, socket: Duplex, head: Buffer): Promise<void> {
    const { target } = this.options;
    const refusal =
      this.hosts.refusal(request) ??
      this.#secretRefusal(request, Buffer.alloc(0)) ??
      (await writeRefusal(request, undefined, target));
    const addresses = this.#admits(request, refusal) && (await this.#addressesFor(request));
    if (!addresses) return void socket.destroy();
    const admits = (message: Buffer): boolean =>
      this.#admits(request, this.#secretRefusal(request, message) ?? messageRefusal(request.url, message, target));
    await relaySocket({
      request: this.#withCredentials(request),
      addresses,
      browser: { incoming, socket, head },
      admits,
    });
  }

  #secretRefusal(request: GateRequest, content: Buffer | undefined): Refusal | undefined {
    const { credentials } = this.options;
    return credentials?.watches(request.url, this.hosts.signingIn) ? credentials.refusal(request, content) : undefined;
  }

  /** What the app's own script sets, such as a bearer token, wins over basic auth. */
  #withCredentials(request: GateRequest): GateRequest {
    return { ...request, headers: { ...this.options.credentials?.headersFor(request.url), ...request.headers } };
  }

  async #addressesFor(request: GateRequest): Promise<LookupAddress[] | undefined> {
    const { url } = request;
    const addresses = await this.#resolve(url.hostname);
    const reason = forbiddenBecause(addresses, portOf(url), [...this.options.ownPorts, ...gatePorts]);
    const refusal = reason ? offOrigin(`${nameOf(url)} ${reason}, which is never opened.`) : undefined;
    return this.#admits(request, refusal) && !this.#isClosed ? addresses : undefined;
  }

  #admits(request: GateRequest, refusal: Refusal | undefined): boolean {
    if (refusal && !isBrowsersOwn(request)) this.#report(request, { fate: "blocked", refusal });
    return !refusal;
  }

  #unreachable(request: GateRequest, error: unknown): void {
    this.#report(request, { fate: "unreachable", detail: `${nameOf(request.url)} ${failureCause(error)}.` });
  }

  #report({ url, method, purpose }: GateRequest, fate: Fate): void {
    if (!this.#isClosed) this.options.report(new Unmasked({ url: url.href, method, purpose, ...fate }));
  }
}

/** 204 leaves a tab where it was, with no error page. Anything else fails as a network error, never as an app's answer. */
function turnAway(request: GateRequest, response: ServerResponse): void {
  if (isPage(request.purpose)) response.writeHead(204, { "cache-control": "no-store", connection: "close" }).end();
  else response.destroy();
}

async function readBody(incoming: IncomingMessage): Promise<Buffer | undefined> {
  const chunks: Buffer[] = [];
  let bytes = 0;
  for await (const chunk of incoming) {
    bytes += chunk.length;
    if (bytes <= MAX_INSPECTED_BYTES) chunks.push(chunk);
  }
  return bytes <= MAX_INSPECTED_BYTES ? Buffer.concat(chunks) : undefined;
}
