import type { Step } from "@/lib/domain/record";
import { scan } from "@/lib/text/scan/scan";
import type { Tab } from "../browser/tab";
import { type Harvest, TEXT_SOURCES } from "../in-page/shapes";
import type { ImageReader } from "../ocr/image-reader";
import { INJECTION_WARNING } from "./advice";
import { type Photograph, photograph } from "./camera";
import type { Incidents } from "./incidents";
import { crops } from "./pictures";
import type { Run } from "./run";

import type { TakenStep } from "./taken-step";

const MAX_HIDDEN_TEXT = 8000;
const MAX_SEEN_LINKS = 100_000;
const MOST_CONSOLE_LINES = 50;

/** The slow part of a step, done while the driver thinks: the screenshot, the whole page's text, and the scan. */
export class PageReader {
  /** The address of every link that a page of this run has held. */
  readonly seenLinks = new Set<string>();
  consoleLines: string[] = [];
  readsImages = true;
  #reading: Promise<void> = Promise.resolve();
  #readingImages: Promise<unknown> = Promise.resolve();
  #unread?: { step: TakenStep; stretches: Incidents[] };
  #warnedAt = 0;

  constructor(
    private readonly run: Run,
    private readonly images: ImageReader,
  ) {}

  /** Resolves as soon as the step has all that its driver is to be sent. */
  async read(step: TakenStep, stretches: Incidents[], driverLooks: boolean): Promise<void> {
    const { tab } = this.run.session;
    this.#unread = { step, stretches };
    for (const { kind, text } of stretches.flatMap(({ happenings }) => happenings)) {
      if (kind === "console" || kind === "exception")
        this.consoleLines = [...this.consoleLines.slice(-MOST_CONSOLE_LINES), text];
    }
    const shot = photograph(this.run, tab, driverLooks);
    if (driverLooks) step.screenshot = (await shot)?.forModel;
    this.#warn(step);
    this.#reading = this.#readWhole(step, tab, shot);
    this.#reading.catch(() => {});
  }

  /** Resolves when the last step is read and stored. */
  async caughtUp(): Promise<void> {
    await this.#reading;
    await this.run.recorder.stored();
  }

  async imagesRead(): Promise<void> {
    await this.#readingImages;
  }

  /** Stores and scans what there is of a step whose page can no longer be read. */
  storeUnread(): Promise<void> {
    return this.#store([]);
  }

  /** The whole page is scanned too late for this step's driver, so what the driver is shown gets a quick look first. */
  #warn({ record, advice, isNewPage }: TakenStep): void {
    const isOwed = this.run.watch.takeWarning() && this.#warnedAt !== record.n - 1;
    const isRepeat = !isNewPage && this.run.watch.flagged(record.n - 1);
    const isShown =
      !isRepeat && scan(record.observation, { rendered: true }).some(({ confidence }) => confidence === "high");
    if (isShown) this.#warnedAt = record.n;
    if (isOwed || isShown) advice.push(INJECTION_WARNING);
  }

  async #readWhole(step: TakenStep, tab: Tab, shot: Promise<Photograph | undefined>): Promise<void> {
    // A tab that closes now has still been observed. Any other page that cannot be scanned ends the run.
    const orNothing = (error: unknown): [] => {
      if (!tab.isClosed) throw error;
      return [];
    };
    const [boxes, frames] = await Promise.all([
      tab.ask("pictureBoxes").catch(orNothing),
      tab.harvest().catch(orNothing),
    ]);
    await this.#store(frames);
    const photo = await shot;
    if (!photo) return;
    const { n } = step.record;
    this.run.recorder.screenshot(n, photo.forRecord);
    const readings = (await crops(photo.forRecord, this.readsImages ? boxes : [])).map(async (crop) =>
      this.run.watch.inspect(n, "image", this.run.mask.text(await this.images.read(crop))),
    );
    this.#readingImages = Promise.allSettled([this.#readingImages, ...readings]);
  }

  /** What a selector marks can be recognised only on the live page, and the reviewer model reads the record later. */
  #asStored(record: Step): Step {
    if (this.run.settings.target.personalData.selectors.length === 0) return record;
    const hide = (text: string): string => this.run.placeholders.hide(text);
    const { action, url, title, observation, hiddenText, problems } = record;
    return {
      ...record,
      action: hide(action),
      url: hide(url),
      title: hide(title),
      observation: hide(observation),
      hiddenText: hide(hiddenText),
      problems: problems.map((problem) => ({ ...problem, text: hide(problem.text) })),
    };
  }

  async #store(frames: Harvest[]): Promise<void> {
    if (!this.#unread) return;
    const { step, stretches } = this.#unread;
    this.#unread = undefined;
    const { recorder, watch, cut } = this.run;
    const { record, sight } = step;
    const { n } = record;
    step.links = frames.flatMap(({ links }) => links);
    for (const { url } of step.links) if (this.seenLinks.size < MAX_SEEN_LINKS) this.seenLinks.add(url);
    const hidden = frames
      .flatMap(({ texts }) => [texts.hidden, texts.comment])
      .filter(Boolean)
      .join("\n");
    record.hiddenText = cut(hidden.slice(0, 2 * MAX_HIDDEN_TEXT), MAX_HIDDEN_TEXT);
    recorder.step(this.#asStored(record));

    for (const { texts } of frames) for (const source of TEXT_SOURCES) await watch.inspect(n, source, texts[source]);
    await watch.inspect(n, "title", sight.view.title);
    await watch.inspect(n, "address", sight.view.url);
    for (const { kind, text } of stretches.flatMap(({ happenings }) => happenings)) {
      await watch.inspect(n, kind === "dialog" || kind === "download" ? "dialog" : "console", text);
    }
    for (const { kind, text } of record.problems) if (kind === "request") await watch.inspect(n, "address", text);
    // The page may have changed since it was observed. A quoted example has been judged above, in its context.
    if (!watch.flagged(n) && this.#warnedAt === n)
      await watch.inspect(n, "observation", withoutQuoted(record.observation, frames));
    if (frames.some(({ complete }) => !complete)) {
      recorder.event({
        kind: "limit_reached",
        step: n,
        detail:
          "The page holds over 2 million characters. The scan read that many, and all that the persona was shown.",
      });
    }
  }
}

function withoutQuoted(observation: string, frames: Harvest[]): string {
  const known = frames
    .flatMap(({ texts }) => [texts.visible, texts.quoted])
    .join("")
    .replace(/[\s`]+/g, "");
  return observation
    .split("\n")
    .filter((line) => !known.includes(line.replace(/^#+ |…$/g, "").replace(/[\s`|]+/g, "")))
    .join("\n");
}
