import { mayFollow, patternOf, withoutFragment } from "@/engine/checks/addresses";
import type { Run } from "@/engine/run/run";
import type { TakenStep } from "@/engine/run/taken-step";

const MOST_KNOWN = 20_000;
const FEWEST_SAMPLES = 3;

/** A fragment names a page only where it is no anchor, which is known for links within the page alone. */
function pageOf(address: string, onPage: string): string {
  const page = withoutFragment(address);
  const fragment = address.slice(page.length + 1);
  return fragment && (/^[!/]/.test(fragment) || page === withoutFragment(onPage)) ? address : page;
}

/** `/blog/spring-sale` and `/blog/new-shop` are two patterns, and most likely one template. */
function familyOf(pattern: string): string {
  const route = pattern.split("?", 1).join("");
  return route === pattern && route.lastIndexOf("/") > 0 ? route.replace(/[^/]*$/, "*") : route;
}

/** The pages that the explorer has yet to open. Kinds of page that it has seen least come first. */
export class Frontier {
  readonly #known = new Set<string>();
  readonly #waiting = new Map<string, { url: string; page: string }[]>();
  readonly #landedOn = new Set<string>();
  readonly #visits = new Map<string, number>();
  readonly #familyVisits = new Map<string, number>();

  constructor(private readonly run: Run) {}

  get size(): number {
    return [...this.#waiting.values()].flat().filter(({ page }) => !this.#landedOn.has(page)).length;
  }

  /** Whether this is the first time that the explorer has landed on the step's page. */
  arrive({ sight, record }: TakenStep): boolean {
    const { url } = sight.view;
    const page = this.#known.has(url) && url === record.input.url ? url : pageOf(url, "");
    const isFirst = !this.#landedOn.has(page);
    this.#landedOn.add(page);
    this.#known.add(page);
    return isFirst;
  }

  addLinks({ links, sight }: TakenStep): void {
    for (const link of links) if (link.offered) this.add(link, sight.view.url);
  }

  add(link: { url: string; name: string }, onPage = ""): void {
    const page = pageOf(link.url, onPage);
    if (this.#known.has(page) || this.#known.size > MOST_KNOWN) return;
    this.#known.add(page);
    if (!mayFollow(this.run, link)) return;
    const waiting = this.#waiting.get(patternOf(link.url)) ?? [];
    waiting.push({ url: link.url, page });
    this.#waiting.set(patternOf(link.url), waiting);
  }

  next(): string | undefined {
    const samples = Math.max(FEWEST_SAMPLES, this.run.settings.limits.pages / 5);
    const visits = (pattern: string): number => this.#visits.get(pattern) ?? 0;
    const familyVisits = (pattern: string): number => this.#familyVisits.get(familyOf(pattern)) ?? 0;
    const staleness = (pattern: string): number => 4 * visits(pattern) + Math.min(familyVisits(pattern), 6);
    for (;;) {
      const open = [...this.#waiting.keys()].filter((pattern) => visits(pattern) < samples);
      if (open.length === 0) return undefined;
      const pattern = open.reduce((best, other) => (staleness(other) < staleness(best) ? other : best));
      const waiting = this.#waiting.get(pattern) ?? [];
      // From both ends in turn: the last rows of a list are as often unlike the first as like them.
      const lead = visits(pattern) % 2 === 0 ? waiting.shift() : waiting.pop();
      if (waiting.length === 0) this.#waiting.delete(pattern);
      // A redirect may have led there since.
      if (!lead || this.#landedOn.has(lead.page)) continue;
      this.#visits.set(pattern, visits(pattern) + 1);
      this.#familyVisits.set(familyOf(pattern), familyVisits(pattern) + 1);
      return lead.url;
    }
  }
}
