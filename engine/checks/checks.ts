import { fileSighting } from "../run/file-sighting";
import type { Run } from "../run/run";
import type { TakenStep } from "../run/taken-step";
import { axe } from "./axe";
import type { Check } from "./check";
import { deadLink } from "./dead-link";
import { scriptError } from "./script-error";
import { serverError } from "./server-error";

const CHECKS: Check[] = [deadLink, serverError, scriptError, axe];

/** Runs every check on each page of one run, and files each fault once. */
export class Checks {
  readonly #filed = new Map<string, { fingerprint: string; lastStep: number }>();

  #measuring: Promise<void> = Promise.resolve();

  constructor(
    private readonly run: Run,
    private readonly checks = CHECKS,
  ) {}

  /** Starts on a step's page, beside whatever the driver does next. */
  begin(step: TakenStep): void {
    this.#measuring = this.#measure(step);
    this.#measuring.catch(() => {});
  }

  /** Resolves when nothing reads the persona's own page any more, so that the next action may change it. */
  doneWithPage(): Promise<void> {
    return this.#measuring;
  }

  /** Resolves when every check has filed what it found. */
  done(): Promise<void> {
    return this.#measuring;
  }

  async #measure(step: TakenStep): Promise<void> {
    const { run } = this;
    const { n } = step.record;
    await run.reader.caughtUp();
    if (!step.isNewPage) return;
    const links = run.steps.slice(0, -1).flatMap((from) => from.links.map((link) => ({ link, from })));
    const arrival = { run, step, via: links.find(({ link }) => link.url === step.record.input.url) };
    for (const check of this.checks) {
      for (const { sameAs, ...claim } of await check(arrival)) {
        const known = this.#filed.get(sameAs);
        if (known && known.lastStep !== n) run.recorder.seenAgain(known.fingerprint, n);
        const fingerprint = known?.fingerprint ?? fileSighting(run, { ...claim, source: "explorer" });
        if (fingerprint) this.#filed.set(sameAs, { fingerprint, lastStep: n });
      }
    }
  }
}
