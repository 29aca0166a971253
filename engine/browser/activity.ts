import type { BrowserContext, Request } from "playwright-core";
import type { Mask } from "@/lib/text/mask";
import { Unmasked } from "@/lib/text/unmasked";
import { within } from "../run/within";

const MOST_KEPT = 40;
const MAX_BODY_BYTES = 1024 * 1024;
const BODY_MS = 2000;
const READABLE = /json|text\/(plain|csv|xml)|application\/xml|x-www-form-urlencoded/;

export type Exchange = { n: number; method: string; url: string; status?: number };

/** The requests that a page made by script or by navigating, for the network tool. Headers are never read out. */
export class Activity {
  #requests: { n: number; request: Request; status?: number }[] = [];
  #count = 0;

  constructor(private readonly mask: Mask) {}

  watch(context: BrowserContext): void {
    context.on("request", (request) => {
      if (["fetch", "xhr", "document"].includes(request.resourceType()))
        this.#requests = [...this.#requests.slice(1 - MOST_KEPT), { n: ++this.#count, request }];
    });
    context.on("response", (response) => {
      const entry = this.#requests.find(({ request }) => request === response.request());
      if (entry) entry.status = response.status();
    });
  }

  forget(): void {
    this.#requests = [];
  }

  list(): Exchange[] {
    return this.mask.open(
      new Unmasked(
        this.#requests.map(({ n, request, status }) => ({ n, method: request.method(), url: request.url(), status })),
      ),
    );
  }

  /** A page's markup is left out, since it holds text that is not rendered. */
  async bodies(n: number): Promise<{ sent: string; received: string } | undefined> {
    const request = this.#requests.find((entry) => entry.n === n)?.request;
    if (!request) return undefined;
    const read = async (): Promise<Buffer | undefined> => {
      const response = await request.response();
      const isSmall = (await request.sizes()).responseBodySize <= MAX_BODY_BYTES;
      return isSmall && READABLE.test(response?.headers()["content-type"] ?? "") ? response?.body() : undefined;
    };
    const text = (body?: Buffer | null): string => (body && body.length <= MAX_BODY_BYTES ? body.toString() : "");
    const received = await within(BODY_MS, read()).catch(() => undefined);
    return this.mask.open(new Unmasked({ sent: text(request.postDataBuffer()), received: text(received) }));
  }
}
