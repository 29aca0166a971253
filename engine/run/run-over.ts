import type { Outcome } from "@/lib/domain/record";

/** Ends a run from wherever the reason is found. The message is Walkon's own words. */
export class RunOver extends Error {
  constructor(
    readonly outcome: Outcome,
    message: string,
  ) {
    super(message);
  }
}
