import type { Run } from "../run/run";
import type { TakenStep } from "../run/taken-step";
import { within } from "../run/within";
import { axe, axeOnLargePage } from "./axe";
import type { Arrival, Check, Lead, Measurement } from "./check";
import { deadLink } from "./errors/dead-link";
import { failedRequest } from "./errors/failed-request";
import { scriptError } from "./errors/script-error";
import { serverError } from "./errors/server-error";
import { silentSubmit } from "./errors/silent-submit";
import { slowAnswer } from "./errors/slow-answer";
import { Filing } from "./filing";
import { pageRules } from "./page-rules";
import { PageStates } from "./page-states";
import { controls } from "./probes/controls";
import { keyboardWalk } from "./probes/keyboard-walk";
import { linkedPages } from "./probes/linked-pages";
import { missingSection } from "./probes/missing-section";
import { Probes } from "./probes/probes";

/** In a spare they run in this order: those that only read the page before those that change it. */
const CHECKS: Check[] = [
  deadLink,
  serverError,
  failedRequest,
  scriptError,
  silentSubmit,
  slowAnswer,
  pageRules,
  axe,
  axeOnLargePage,
  linkedPages,
  keyboardWalk,
  controls,
  missingSection,
];
const LONGEST_ON_PAGE_MS = 20_000;
/** Kept free of the run's time limit, so that probing never turns a finished run into one that timed out. */
const LAST_SECONDS = 3;

function leadTo({ record, control, isNewPage }: TakenStep, earlier: TakenStep[]): Lead | undefined {
  const isClicked = control?.role === "link" && isNewPage;
  for (const from of isClicked ? earlier.slice(-1) : earlier) {
    const link = from.links.find(
      ({ url, name }) => url === record.input.url || (isClicked && (url === record.url || name === control.name)),
    );
    if (link) return { link, from };
  }
  return undefined;
}

/** Runs every check on each new state of one run's pages. A check that fails or runs out of time files nothing. */
export class Checks {
  readonly probes: Probes;
  readonly #filing: Filing;
  readonly #states = new PageStates();
  readonly #started = performance.now();
  #measuring: Promise<unknown> = Promise.resolve();

  constructor(
    private readonly run: Run,
    private readonly checks = CHECKS,
  ) {
    this.#filing = new Filing(run);
    this.probes = new Probes(run, checks, (measurement) => this.file(measurement));
  }

  /** Starts on a step's page, beside whatever the driver does next. */
  begin(step: TakenStep): void {
    this.#measuring = this.#measure(step).catch(() => {});
  }

  /** Resolves when nothing reads the persona's own page any more, so that the next action may change it. */
  async doneWithPage(): Promise<void> {
    await this.#measuring;
  }

  /** Resolves when every check has filed what it found, or the run's time is nearly up. */
  async done(): Promise<void> {
    await within(
      this.msLeft,
      this.#measuring.then(() => this.probes.idle()),
    );
  }

  get msLeft(): number {
    return Math.max(0, (this.run.settings.limits.seconds - LAST_SECONDS) * 1000 - (performance.now() - this.#started));
  }

  file(measurement: Measurement): void {
    this.#filing.file(measurement);
  }

  async #measure(step: TakenStep): Promise<void> {
    const { run } = this;
    await run.reader.caughtUp();
    const arrival: Arrival = { run, step, via: leadTo(step, run.steps.slice(0, step.record.n - 1)) };
    const novelty = this.#states.noveltyOf(step);
    for (const { onStep, onPage } of this.checks) {
      if (onStep) await this.#attempt(async () => onStep(arrival));
      if (onPage && (novelty === "state" || novelty === onPage.after))
        await this.#attempt(() => onPage.measure(arrival));
    }
    if (novelty && step.isNewPage) this.probes.add(arrival);
  }

  async #attempt(measure: () => Promise<Measurement[]>): Promise<void> {
    const measurements = await within(LONGEST_ON_PAGE_MS, measure()).catch(() => undefined);
    for (const measurement of measurements ?? []) this.file(measurement);
  }
}
