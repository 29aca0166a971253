import type { RunEvent, Sighting, Step, Usage } from "@/lib/domain/record";

/** Where a run's record goes as it happens. The engine makes one call at a time, in order. */
export interface RecordSink {
  step(step: Step): Promise<void>;
  /** Follows the step that it belongs to. */
  screenshot(n: number, jpeg: Buffer): Promise<void>;
  /** May come before the step that it names. */
  event(event: RunEvent): Promise<void>;
  sighting(sighting: Sighting): Promise<void>;
  /** The run's sighting with this fingerprint was seen at step `n` too. */
  seenAgain(fingerprint: string, n: number): Promise<void>;
  /** The run's totals so far. */
  usage(usage: Usage): Promise<void>;
}
