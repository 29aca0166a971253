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
    const claim = { ...measured, source: "explorer" as const };
    const fingerprint = fingerprintOf(onAnyRoute ? { ...claim, route: EVERY_ROUTE } : claim);
    const cited = this.#stepsOf.get(fingerprint);
    const steps = claim.steps.flatMap((n) => run.steps[n - 1] ?? []);
    if (ownLimitBehind(claim.symptom, steps)) {
      // This files nothing, and notes in the record what was set aside and why.
      if (!cited) fileSighting(run, claim);
    } else if (cited) {
      for (const n of claim.steps.slice(-1).filter((step) => !cited.has(step))) {
        cited.add(n);
        run.recorder.seenAgain(fingerprint, n);
      }
    } else if (this.#stepsOf.size < MOST_SIGHTINGS) {
      this.#stepsOf.set(fingerprint, new Set(claim.steps));
      run.recorder.sighting({ ...claim, fingerprint });
    }
  }
}
