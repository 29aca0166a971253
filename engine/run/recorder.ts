import type { EventKind, RunEvent, Sighting, Step, Usage } from "@/lib/domain/record";
import type { RecordSink } from "../record-sink";

export const MAX_RECORD_BYTES = 64 * 1024 * 1024;
/** Kept free for the step under way and the events that close the record. */
const RESERVE_BYTES = 2 * 1024 * 1024;
const MOST_EVENTS_OF_A_KIND = 25;

/** Writes a run's record in order, without making the run wait, and keeps it within its limits. */
export class Recorder {
  /** False once a sign-in has failed: what is seen then says nothing about the app. */
  filesFindings = true;
  #writing: Promise<void> = Promise.resolve();
  #failure?: { cause: unknown };
  #bytes = 0;
  #isClosed = false;
  readonly #eventCounts = new Map<EventKind, number>();

  constructor(
    private readonly sink: RecordSink,
    private readonly maxBytes = MAX_RECORD_BYTES,
  ) {}

  get isFull(): boolean {
    return this.#bytes > this.maxBytes - RESERVE_BYTES;
  }

  step(step: Step): void {
    this.#write(step, () => this.sink.step(step));
  }

  screenshot(n: number, jpeg: Buffer): void {
    if (this.#bytes + jpeg.length <= this.maxBytes) this.#write(jpeg, () => this.sink.screenshot(n, jpeg));
  }

  event(event: RunEvent): void {
    const count = (this.#eventCounts.get(event.kind) ?? 0) + 1;
    this.#eventCounts.set(event.kind, count);
    if (count <= MOST_EVENTS_OF_A_KIND) this.#write(event, () => this.sink.event(event));
  }

  sighting(sighting: Sighting): void {
    if (this.filesFindings) this.#write(sighting, () => this.sink.sighting(sighting));
  }

  seenAgain(fingerprint: string, n: number): void {
    this.#write({}, () => this.sink.seenAgain(fingerprint, n));
  }

  usage(usage: Usage): void {
    this.#write({}, () => this.sink.usage(usage));
  }

  /** Resolves when all so far is stored, and rejects if any of it could not be. */
  async stored(): Promise<void> {
    await this.#writing;
    if (this.#failure) throw new Error("The record could not be stored.", this.#failure);
  }

  /** Counts the events that were not kept. Nothing is written after this. */
  close(): Promise<void> {
    for (const [kind, seen] of this.#eventCounts) {
      const count = seen - MOST_EVENTS_OF_A_KIND;
      const event = { kind, count, detail: `${count} more events of this kind were counted and not kept.` };
      if (count > 0) this.#write(event, () => this.sink.event(event));
    }
    this.#isClosed = true;
    return this.stored();
  }

  #write(content: object, store: () => Promise<void>): void {
    if (this.#isClosed) return;
    this.#bytes += Buffer.byteLength(Buffer.isBuffer(content) ? content : JSON.stringify(content));
    this.#writing = this.#writing.then(store).catch((cause: unknown) => {
      this.#failure ??= { cause };
    });
  }
}
