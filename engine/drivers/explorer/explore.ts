import { patternOf } from "@/engine/checks/addresses";
import { isScreen } from "@/engine/checks/page-states";
import { openBaseUrl, visitStep, whyNotOpened } from "@/engine/run/open-base-url";
import type { Run } from "@/engine/run/run";
import { RunOver } from "@/engine/run/run-over";
import type { TakenStep } from "@/engine/run/taken-step";
import type { RunEnd } from "@/lib/domain/record";
import { Forms } from "./forms";
import { Frontier } from "./frontier";
import { Hands } from "./hands";
import { Openers } from "./openers";
import { higherRoles, privilegedPages, wronglyAllowed } from "./roles";
import { sitemapOf } from "./sitemap";

/** The share of the page limit that links leave for what only roles, forms and dialogs lead to. */
const RESERVED_SHARE = 1 / 6;

function wasUnreachable({ incidents }: TakenStep): boolean {
  return incidents.reports.some(({ fate, purpose }) => fate === "unreachable" && purpose === "navigation");
}

function counted(count: number, noun: string): string {
  return `${count} ${noun}${count === 1 ? "" : "s"}`;
}

class Explorer {
  readonly #frontier: Frontier;
  readonly #openers: Openers;
  readonly #forms: Forms;
  /** The first page of each kind. */
  readonly #screens = new Map<string, TakenStep>();
  #visits = 1;
  #pages = 0;

  constructor(private readonly run: Run) {
    this.#frontier = new Frontier(run);
    const hands = new Hands(run, (step) => this.#frontier.addLinks(step));
    this.#openers = new Openers(run, hands);
    this.#forms = new Forms(run, hands);
  }

  async explore(): Promise<RunEnd> {
    const { run } = this;
    const { pages } = run.settings.limits;
    const first = await openBaseUrl(run);
    const { status = 200, view } = first.sight;
    if (status >= 400)
      throw new RunOver("errored", `The base URL answered with HTTP ${status}, so the app was not explored.`);
    const [listed] = await Promise.all([sitemapOf(run, view.url), this.#examine(first)]);
    for (const url of listed) this.#frontier.add({ url, name: "" });

    await this.#followLinks(pages - Math.floor(pages * RESERVED_SHARE));
    for (const role of higherRoles(run)) await this.#tryPagesOf(role, listed);
    // Data is written only once the spares have seen the pages as the explorer found them.
    await run.checks.done();
    await this.#openers.openFound();
    await this.#forms.sendAll();
    await this.#followLinks(pages);

    const left = this.#frontier.size;
    const why = this.#visits < pages ? "of kinds that it had sampled" : `at its limit of ${pages}`;
    const rest = left === 0 ? "and found no further link to follow" : `and left ${left} more ${why}`;
    return { outcome: "completed", message: `The explorer checked ${counted(this.#pages, "page")} ${rest}.` };
  }

  async #followLinks(untilVisits: number): Promise<void> {
    while (this.#visits < untilVisits) {
      const url = this.#frontier.next();
      if (!url) return;
      await this.#examine(await this.#visit(url));
    }
  }

  async #tryPagesOf(role: string, listed: string[]): Promise<void> {
    const { run } = this;
    // An account that cannot sign in leaves nothing to compare with, and the rest of the walk stands.
    for (const page of await privilegedPages(run, role, [...this.#screens.values()], listed).catch(() => [])) {
      if (this.#visits >= run.settings.limits.pages) return;
      const step = await this.#visit(page.url);
      await run.reader.caughtUp();
      for (const measurement of wronglyAllowed(run, page, step)) run.checks.file(measurement);
    }
  }

  async #visit(url: string): Promise<TakenStep> {
    const { run } = this;
    this.#visits += 1;
    const step = await visitStep(run, url);
    if (step.sight.status === 429)
      throw new RunOver("errored", "The target answered with HTTP 429, so the explorer stopped.");
    // One page that fails must not end the walk, and a target that has died must not pass for explored.
    const again = wasUnreachable(step) ? await visitStep(run, run.settings.target.baseUrl) : undefined;
    if (again && wasUnreachable(again))
      throw new RunOver("errored", `The target stopped answering: ${whyNotOpened(again)}`);
    return step;
  }

  async #examine(step: TakenStep): Promise<void> {
    await this.run.reader.caughtUp();
    if (!step.isNewPage || !this.#frontier.arrive(step)) return;
    this.#pages += 1;
    this.#frontier.addLinks(step);
    if (!isScreen(step)) return;
    const pattern = patternOf(step.sight.view.url);
    if (!this.#screens.has(pattern)) this.#screens.set(pattern, step);
    await this.#forms.note(step);
    await this.#openers.openDeclared(step);
  }
}

/** The driver that needs no model: it works through the target, and files what the checks measure. */
export function explore(run: Run): Promise<RunEnd> {
  return new Explorer(run).explore();
}
