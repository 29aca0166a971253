import { fileSighting } from "../run/file-sighting";
import { axe } from "./axe";
import type { Arrival, Check } from "./check";
import { deadLink } from "./dead-link";
import { scriptError } from "./script-error";
import { serverError } from "./server-error";

const CHECKS: Check[] = [deadLink, serverError, scriptError, axe];

/** Runs every check on each page of one run, and files each fault once. */
export class Checks {
  readonly #filed = new Map<string, { fingerprint: string; lastStep: number }>();

  async measure(arrival: Arrival): Promise<void> {
    const { run, step } = arrival;
    const { n } = step.record;
    for (const check of CHECKS) {
      for (const { sameAs, ...claim } of await check(arrival)) {
        const known = this.#filed.get(sameAs);
        if (known && known.lastStep !== n) run.recorder.seenAgain(known.fingerprint, n);
        const fingerprint = known?.fingerprint ?? fileSighting(run, { ...claim, source: "explorer" });
        if (fingerprint) this.#filed.set(sameAs, { fingerprint, lastStep: n });
      }
    }
  }
}
