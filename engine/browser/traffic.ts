import { EventEmitter, once } from "node:events";
import type { Page, Request } from "playwright-core";

const NEVER_AWAITED = new Set(["eventsource", "websocket", "media", "ping", "manifest", "prefetch", "other"]);
/** How long the body of an answer may take before it counts as a stream. */
const LONGEST_BODY_MS = 1500;
const LONGEST_START_MS = 2000;

/** GraphQL sends every operation to one address, so its name counts too. */
function endpointOf(request: Request): string {
  const operation = /"operationName":"(\w+)"/.exec(request.postData() ?? "")?.[1];
  return `${request.url().split("?", 1).join("")} ${operation}`;
}

/** The requests of one tab that the current action started and that are still open. */
export class Traffic {
  /** The address and status of the last document that the tab loaded. */
  document?: { url: string; status: number };
  readonly #open = new Set<Request>();
  #navigation?: Request;
  #expected?: NodeJS.Timeout;
  /** Long polls and streams, known by having outlasted an earlier step. */
  readonly #endless = new Set<string>();
  readonly #changes = new EventEmitter();

  constructor(page: Page) {
    page.on("request", (request) => {
      if (request.isNavigationRequest() && request.frame() === page.mainFrame()) {
        this.#navigation = request;
        this.expectNavigation(false);
      } else if (!NEVER_AWAITED.has(request.resourceType()) && !this.#endless.has(endpointOf(request)))
        this.#open.add(request);
    });
    page.on("response", (response) => {
      const request = response.request();
      if (request === this.#navigation && response.status() !== 204) {
        this.document = { url: response.url(), status: response.status() };
        // The old document's requests end with it, not always with an event.
        this.forget();
      }
      setTimeout(() => this.#ended(request), LONGEST_BODY_MS).unref();
    });
    page.on("requestfinished", (request) => {
      // It was slow once, and is no long poll.
      if (request.timing().responseEnd < LONGEST_BODY_MS) this.#endless.delete(endpointOf(request));
      this.#ended(request);
    });
    page.on("requestfailed", (request) => this.#ended(request));
    page.on("close", () => {
      this.#navigation = undefined;
      this.forget();
    });
  }

  get isNavigating(): boolean {
    return this.#navigation !== undefined || this.#expected !== undefined;
  }

  get isIdle(): boolean {
    return !this.isNavigating && this.#open.size === 0;
  }

  /** The page has asked to leave, and the request is yet to start. It never does if something calls it off. */
  expectNavigation(isExpected: boolean): void {
    clearTimeout(this.#expected);
    this.#expected = isExpected ? setTimeout(() => this.expectNavigation(false), LONGEST_START_MS) : undefined;
    this.#changes.emit("change");
  }

  /** Stops waiting for what is open now. */
  forget(): void {
    this.#open.clear();
    this.#changes.emit("change");
  }

  /** Gives up on what is open now, and never waits for those endpoints again. */
  writeOff(): void {
    for (const request of this.#open) this.#endless.add(endpointOf(request));
    this.forget();
  }

  /** Resolves when `isDone` holds, or after `ms`. */
  async until(isDone: () => boolean, ms: number): Promise<void> {
    const signal = AbortSignal.timeout(Math.max(0, Math.ceil(ms)));
    while (!isDone() && !signal.aborted) await once(this.#changes, "change", { signal }).catch(() => {});
  }

  #ended(request: Request): void {
    if (request === this.#navigation) this.#navigation = undefined;
    this.#open.delete(request);
    this.#changes.emit("change");
  }
}
