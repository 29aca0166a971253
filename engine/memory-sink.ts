import { NO_USAGE, type RunEvent, type Sighting, type Step, type Usage } from "@/lib/domain/record";
import type { RecordSink } from "./record-sink";

/** A record that is kept in memory, for a run that no database is to hold. */
export class MemorySink implements RecordSink {
  readonly steps: Step[] = [];
  readonly screenshots = new Map<number, Buffer>();
  readonly events: RunEvent[] = [];
  readonly sightings: Sighting[] = [];
  used: Usage = NO_USAGE;

  async step(step: Step): Promise<void> {
    this.steps.push(step);
  }

  async screenshot(n: number, jpeg: Buffer): Promise<void> {
    this.screenshots.set(n, jpeg);
  }

  async event(event: RunEvent): Promise<void> {
    this.events.push(event);
  }

  async sighting(sighting: Sighting): Promise<void> {
    this.sightings.push(sighting);
  }

  async seenAgain(fingerprint: string, n: number): Promise<void> {
    this.sightings.find((sighting) => sighting.fingerprint === fingerprint)?.steps.push(n);
  }

  async usage(usage: Usage): Promise<void> {
    this.used = usage;
  }
}
