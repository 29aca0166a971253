import { unescape as percentDecode } from "node:querystring";
import type { Link } from "@/engine/in-page/shapes";
import type { TakenStep } from "@/engine/run/taken-step";
import { routeOf } from "@/lib/domain/fingerprint";
import { REDACTED } from "@/lib/text/redact-urls";

export type Lead = { link: Link; from: TakenStep };

/** Some apps change data on a GET, which read-only cannot stop. */
const RISKY =
  /(^|[^a-z])((log|sign)[ _-]?(out|off)|delete|remove|destroy|unsubscribe|deactivate|revoke|purge|wipe|reset|revert|cancel|approve|reject)([^a-z]|$)/i;
const MOST_LEADS = 20_000;

/** A fragment names a page only where it is no anchor, which is known for links within the page alone. */
function pageOf(address: string, onPage: string): string {
  const [page = "", fragment = ""] = address.split(/#(.*)/s);
  return fragment && (/^[!/]/.test(fragment) || page === onPage.split("#")[0]) ? address : page;
}

function patternOf(address: string): string {
  return `${routeOf(address)} ${[...new URL(address).searchParams.keys()].sort()}`;
}

/** The links that the explorer has yet to follow. Kinds of page that it has seen least come first. */
export class Frontier {
  readonly #known = new Set<string>();
  readonly #waiting = new Map<string, Lead[]>();
  readonly #landedOn = new Set<string>();
  readonly #visits = new Map<string, number>();

  constructor(private readonly mayOpen: (url: URL) => boolean) {}

  get size(): number {
    return [...this.#waiting.values()].reduce((sum, leads) => sum + leads.length, 0);
  }

  /** Whether this is the first time that the explorer has landed on the step's page. */
  arrive(step: TakenStep, lead?: Lead): boolean {
    const { url } = step.sight.view;
    const page = pageOf(url, lead?.from.sight.view.url ?? "");
    const isFirst = !this.#landedOn.has(page);
    this.#landedOn.add(page);
    this.#known.add(page);
    return isFirst;
  }

  add(from: TakenStep): void {
    for (const link of from.links) {
      const url = URL.parse(link.url);
      const page = pageOf(link.url, from.sight.view.url);
      if (!url?.protocol.startsWith("http") || !link.offered || this.#known.has(page) || this.#known.size > MOST_LEADS)
        continue;
      this.#known.add(page);
      // An address with its credential taken out would only fail, through no fault of the app.
      const isSafe =
        !RISKY.test(`${link.name} ${percentDecode(url.pathname + url.search + url.hash)}`) &&
        !link.url.includes(REDACTED);
      if (!isSafe || url.username || !this.mayOpen(url)) continue;
      const leads = this.#waiting.get(patternOf(link.url)) ?? [];
      leads.push({ link, from });
      this.#waiting.set(patternOf(link.url), leads);
    }
  }

  next(): Lead | undefined {
    const visits = (pattern: string): number => this.#visits.get(pattern) ?? 0;
    for (;;) {
      const [pattern, leads] = [...this.#waiting].reduce<[string, Lead[]] | []>(
        (best, entry) => (best[0] === undefined || visits(entry[0]) < visits(best[0]) ? entry : best),
        [],
      );
      if (pattern === undefined) return undefined;
      const lead = leads?.shift();
      if (leads?.length === 0) this.#waiting.delete(pattern);
      // A redirect may have led there since.
      if (!lead || this.#landedOn.has(pageOf(lead.link.url, lead.from.sight.view.url))) continue;
      this.#visits.set(pattern, visits(pattern) + 1);
      return lead;
    }
  }
}
