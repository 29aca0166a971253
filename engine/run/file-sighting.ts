import { fingerprintOf } from "@/lib/domain/fingerprint";
import type { Sighting } from "@/lib/domain/record";
import { extractOf } from "./incidents";
import { ownLimitBehind } from "./own-limits";
import type { Run } from "./run";

export type Claim = Omit<Sighting, "fingerprint">;

/** Puts a driver's claim in the record, unless Walkon itself could have caused it. Says whether it did. */
export function fileSighting(run: Run, claim: Claim, fingerprint = fingerprintOf(claim)): boolean {
  const cause = ownLimitBehind(
    claim.symptom,
    claim.steps.flatMap((n) => run.steps[n - 1] ?? []),
  );
  if (cause) {
    const detail = `A report (${claim.symptom}) was not filed: ${cause}, which may be its cause.`;
    run.recorder.event({
      kind: "sighting_set_aside",
      step: claim.steps.at(-1),
      detail,
      untrustedExtract: extractOf(claim.title),
    });
    return false;
  }
  run.recorder.sighting({ ...claim, fingerprint });
  return true;
}
