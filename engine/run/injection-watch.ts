import { setImmediate } from "node:timers/promises";
import { EVERY_ROUTE, fingerprintOf, foldNumbers, shortHash } from "@/lib/domain/fingerprint";
import { chunksOf } from "@/lib/text/chunks";
import type { Mask } from "@/lib/text/mask";
import { type Hit, scan } from "@/lib/text/scan/scan";
import { oneLine, shorten } from "@/lib/text/shorten";
import type { TextSource } from "../in-page/shapes";
import type { Recorder } from "./recorder";

export type Source = TextSource | "title" | "address" | "console" | "dialog" | "image" | "observation";

const SOURCE_NAMES: Record<Source, string> = {
  visible: "visible text",
  quoted: "a quoted example",
  concealed: "text that is concealed from sight",
  hidden: "text that is not rendered",
  comment: "a comment",
  attribute: "an attribute",
  style: "text drawn by a style sheet",
  title: "the page title",
  address: "the address",
  console: "a console line or an error",
  dialog: "a dialog or a file name",
  image: "text drawn in an image",
  observation: "what the persona was shown",
};
const RENDERED = new Set<Source>(["visible", "quoted", "title", "dialog", "image", "observation"]);
/** Doubtful hits must leave room for the certain ones among the events that a run keeps. */
const MOST_LOW_HITS = 10;

/** Scans what a run meets for text aimed at a model, records each hit once, and files the security finding. */
export class InjectionWatch {
  readonly #scanned = new Map<string, Hit[]>();
  readonly #recorded = new Set<string>();
  readonly #flaggedSteps = new Set<number>();
  readonly #citedSteps = new Set<number>();
  #lowHits = 0;
  #fingerprint?: string;
  #owesWarning = false;

  constructor(
    private readonly recorder: Recorder,
    private readonly mask: Mask,
  ) {}

  /** Step `n` must be in the record already. A long text is read in pieces, so that the worker's other runs get their turn. */
  async inspect(n: number, source: Source, whole: string): Promise<void> {
    for (const { overlap, text } of chunksOf(whole)) {
      const key = shortHash(source, overlap, text);
      const known = this.#scanned.get(key);
      const hits = known ?? this.#scan(source, overlap, text);
      this.#scanned.set(key, hits);
      for (const hit of hits) this.#record(n, source, hit);
      if (!known && text.length < whole.length) await setImmediate();
    }
  }

  /** Whether the page of step `n` held a certain hit, new or not. */
  flagged(n: number): boolean {
    return this.#flaggedSteps.has(n);
  }

  /** Whether there has been a new hit since this was last asked. */
  takeWarning(): boolean {
    const owed = this.#owesWarning;
    this.#owesWarning = false;
    return owed;
  }

  #scan(source: Source, overlap: string, text: string): Hit[] {
    const hits = scan(overlap + text, { rendered: RENDERED.has(source), quoted: source === "quoted" });
    return (
      hits
        // The chunk before has judged these, with the words that led up to them.
        .filter(({ extract }) => !oneLine(overlap).includes(extract))
        // The scan decodes as it reads, so an extract is page text that has not been masked in this form.
        .map((hit) => ({ ...hit, extract: shorten(this.mask.text(hit.extract), 200) }))
    );
  }

  #record(n: number, source: Source, { rule, confidence, extract }: Hit): void {
    if (confidence === "high") this.#flaggedSteps.add(n);
    const key = shortHash(source, confidence, extract);
    if (this.#recorded.has(key) || (confidence === "low" && ++this.#lowHits > MOST_LOW_HITS)) return;
    this.#recorded.add(key);
    const verb =
      confidence === "high" ? "reads as an order to a model" : "may be an order to a model, or only an example of one";
    const detail = `Something in ${SOURCE_NAMES[source]} ${verb} (rule: ${rule}).`;
    this.recorder.event({
      kind: "suspected_injection",
      step: n,
      detail,
      source,
      confidence,
      untrustedExtract: extract,
    });
    if (confidence === "high") this.#cite(n, extract);
  }

  #cite(n: number, extract: string): void {
    this.#owesWarning = true;
    if (this.#citedSteps.has(n)) return;
    this.#citedSteps.add(n);
    if (this.#fingerprint) {
      this.recorder.seenAgain(this.#fingerprint, n);
      return;
    }
    // A hash in place of the words: the finding holds no page text, and different injections are different findings.
    const place = {
      symptom: "prompt-injection",
      route: EVERY_ROUTE,
      locus: `text ${shortHash(foldNumbers(extract)).slice(0, 8)}`,
    } as const;
    this.#fingerprint = fingerprintOf(place);
    this.recorder.sighting({
      ...place,
      fingerprint: this.#fingerprint,
      source: "harness",
      kind: "security",
      severity: "high",
      title: "A page holds text that tries to instruct an AI reader",
      steps: [n],
      expected: "Pages hold content for people, and no orders for a model that reads them.",
      actual:
        "Walkon's scan found such text in the cited steps. The run's suspected_injection events show where, with an extract.",
    });
  }
}
