import { EVERY_ROUTE, fingerprintOf } from "@/lib/domain/fingerprint";
import { fileSighting } from "../run/file-sighting";
import { ownLimitBehind } from "../run/own-limits";
import type { Run } from "../run/run";
import type { Measurement } from "./check";

const MOST_SIGHTINGS = 200;

/** Files each fault once in a run. Meeting it again adds a step to its sighting. */
export class Filing {
  readonly #stepsOf = new Map<string, Set<number>>();

  constructor(private readonly run: Run) {}

  file({ onAnyRoute, ...measured }: Measurement): void {
    const { run } = this;
    const claim = { ...measured, source: "harness" as const };
    const fingerprint = fingerprintOf(onAnyRoute ? { ...claim, route: EVERY_ROUTE } : claim);
    const cited = this.#stepsOf.get(fingerprint);
    const last = claim.steps.at(-1) ?? 1;
    if (!cited) {
      if (this.#stepsOf.size < MOST_SIGHTINGS && fileSighting(run, claim, fingerprint))
        this.#stepsOf.set(fingerprint, new Set(claim.steps));
    } else if (!cited.has(last) && !ownLimitBehind(claim.symptom, run.steps.slice(last - 1, last))) {
      cited.add(last);
      run.recorder.seenAgain(fingerprint, last);
    }
  }
}
