import { availableParallelism } from "node:os";
import pLimit from "p-limit";
import type { Sight } from "@/engine/browser/session";
import type { Control } from "@/engine/in-page/shapes";
import type { Run } from "@/engine/run/run";
import type { TakenStep } from "@/engine/run/taken-step";
import { within } from "@/engine/run/within";
import { foldNumbers } from "@/lib/domain/fingerprint";
import { mayFollow, patternOf } from "../addresses";
import type { Arrival, Check, Measurement, Probe } from "../check";
import { LANES, type LaneName, SparePage } from "./spare-page";

const MOST_KINDS_OF_PAGE = 30;
const LONGEST_PROBE_MS = 45_000;

/** A button that was seen to open a dialog or a menu, and to send nothing. */
export type Opener = { control: Control; on: TakenStep };

function isSamePage({ view, status = 200 }: Sight, { sight }: TakenStep): boolean {
  const isSameAddress = patternOf(view.url) === patternOf(sight.view.url);
  return status < 400 && isSameAddress && foldNumbers(view.title) === foldNumbers(sight.view.title);
}

/** The work that is done in spares, behind the run: one queue for each lane, and one visit for each kind of page. */
export class Probes {
  readonly openers: Opener[] = [];
  readonly #done = new Set<string>();
  readonly #patterns = new Set<string>();
  readonly #queues = new Map<LaneName, Promise<void>>();
  /** Leaves a core to the persona's page. */
  readonly #inTurn = pLimit(Math.max(1, availableParallelism() - 1));
  readonly #spares = new Map<LaneName, SparePage>();

  constructor(
    private readonly run: Run,
    private readonly checks: Check[],
    private readonly file: (measurement: Measurement) => void,
  ) {}

  add(arrival: Arrival): void {
    const { url } = arrival.step.sight.view;
    const pattern = patternOf(url);
    if (this.#patterns.has(pattern) || this.#patterns.size >= MOST_KINDS_OF_PAGE) return;
    if (!mayFollow(this.run, { url, name: "" })) return;
    this.#patterns.add(pattern);
    for (const lane of Object.keys(LANES) as LaneName[]) {
      const probes = this.checks.flatMap(({ inSpare }) => (inSpare?.lanes.includes(lane) ? inSpare.measure : []));
      if (probes.length === 0) continue;
      const queue = this.#queues.get(lane) ?? Promise.resolve();
      this.#queues.set(
        lane,
        queue.then(() => this.#inTurn(() => this.#visit(lane, arrival, probes))),
      );
    }
  }

  async idle(): Promise<void> {
    this.#inTurn.concurrency = Object.keys(LANES).length;
    await Promise.all(this.#queues.values());
  }

  /** True the first time that a run asks, so that what many pages share is tried once. */
  isFirstTime(task: string): boolean {
    return !this.#done.has(task) && Boolean(this.#done.add(task));
  }

  async #visit(
    lane: LaneName,
    arrival: Arrival,
    probes: ((probe: Probe) => AsyncIterable<Measurement>)[],
  ): Promise<void> {
    let isInTime = true;
    const work = async (): Promise<boolean> => {
      const spare = await this.#spareOn(lane, arrival.step);
      if (!spare) return true;
      for (const probe of probes)
        for await (const measurement of probe({ ...arrival, spare })) if (isInTime) this.file(measurement);
      return !spare.isSpent;
    };
    const isFitForMore = await within(LONGEST_PROBE_MS, work()).catch(() => false);
    isInTime = false;
    if (!isFitForMore) this.#discard(lane);
  }

  /** A spare on the step's page. There is none where its address alone does not lead back to it, as after a POST. */
  async #spareOn(lane: LaneName, step: TakenStep): Promise<SparePage | undefined> {
    const kept = this.#spares.get(lane);
    if (kept && isSamePage(await kept.load(step.sight.view.url), step)) return kept;
    // The persona may have signed in since that one was opened.
    this.#discard(lane);
    const spare = await SparePage.open(this.run, lane);
    this.#spares.set(lane, spare);
    return isSamePage(await spare.load(step.sight.view.url), step) ? spare : undefined;
  }

  #discard(lane: LaneName): void {
    void this.#spares.get(lane)?.close();
    this.#spares.delete(lane);
  }
}
