import type { FileChooser, Page } from "playwright-core";
import type { z } from "zod";
import type { Traits } from "@/lib/domain/cast";
import type { Mask } from "@/lib/text/mask";
import { Unmasked } from "@/lib/text/unmasked";
import { ANSWER_TIMEOUT_MS } from "../gate/upstream";
import { ANSWERS, type Harvest } from "../in-page/shapes";
import { RunOver } from "../run/run-over";
import { within } from "../run/within";
import { bundles } from "./bundles";
import { type Inspector, inspect } from "./chromium";
import { type Answer, type Asked, Frame, INNER_FRAME_MS, type Question } from "./frame";
import { Traffic } from "./traffic";

/** Calls to a page queue behind its navigation, so this is longer than the gate waits for one. */
const UNRESPONSIVE_MS = ANSWER_TIMEOUT_MS + 10_000;
const LONGEST_SETTLE_MS = 5000;
const MOST_SETTLE_ROUNDS = 6;
const MOST_FRAMES = 40;
const EVALUATE_MS = 5000;

type Point = { x: number; y: number };
export type Upload = { name: string; mimeType: string; buffer: Buffer };

/** One tab: its input, its navigation, and waiting for it. All that it returns from the page has been masked. */
export class Tab {
  readonly top: Frame;
  /** Resolves once the persona's traits are in force. */
  readonly ready: Promise<Inspector>;
  /** Whether the current action has opened a file chooser. */
  isChoosingFile = false;
  readonly #traffic: Traffic;
  /** Rejects when the page's process dies, which leaves calls to it unanswered. */
  readonly #crash: Promise<never>;
  #openedTab = false;
  #actedIn?: Frame;
  #chooser?: FileChooser;

  constructor(
    private readonly page: Page,
    private readonly mask: Mask,
    traits: Traits,
  ) {
    this.#traffic = new Traffic(page);
    this.ready = inspect(page, traits, {
      leaves: (isLeaving) => this.#traffic.expectNavigation(isLeaving),
      opensTab: () => {
        this.#openedTab = true;
      },
      opensFileChooser: () => {
        this.isChoosingFile = true;
      },
    });
    const world = this.ready.then((inspector) => inspector.world);
    this.top = new Frame(world, { mask, answered: (call) => this.#answered(call), isClosed: () => this.isClosed });
    this.#crash = new Promise((_, reject) => {
      page.once("crash", () =>
        reject(new RunOver("errored", "The page crashed the browser tab, or used more than 2 GiB of memory.")),
      );
    });
    page.on("filechooser", (chooser) => {
      this.#chooser = chooser;
    });
    for (const promise of [world, this.#crash]) promise.catch(() => {});
  }

  get isClosed(): boolean {
    return this.page.isClosed();
  }

  get address(): string {
    return this.mask.open(new Unmasked(this.page.url()));
  }

  get document(): { url: string; status: number } | undefined {
    return this.mask.open(new Unmasked(this.#traffic.document));
  }

  /** Whether the page has asked for a new tab since this was last called. */
  takeOpenedTab(): boolean {
    const opened = this.#openedTab;
    this.#openedTab = false;
    return opened;
  }

  ask<Name extends Question>(name: Name, ...values: Asked<Name>): Promise<Answer<Name>> {
    return this.top.ask(name, ...values);
  }

  /** Calls a function of engine/checks/in-page/api.ts in the top frame. */
  async measure<Value>(
    name: string,
    answer: z.ZodType<Value>,
    values: unknown[] = [],
    { withAxe = false } = {},
  ): Promise<Value> {
    return this.top.call(answer, name, values, "checks", withAxe ? (await bundles()).axe : undefined);
  }

  /** The frame in which to act on a ref. The step then waits for that frame too. */
  async frameOf(ref: string): Promise<Frame> {
    const inner = this.top.holderOf(ref);
    if (!inner || inner === this.#actedIn) return inner ?? this.top;
    this.#actedIn = inner;
    // A frame that has gone leaves its refs unknown, which the top frame then says.
    return inner.ask("arm").then(
      () => inner,
      () => this.top,
    );
  }

  /** The text of the top frame and of each frame in it. */
  async harvest(): Promise<Harvest[]> {
    const inFrames = within(INNER_FRAME_MS, (await this.ready).callInFrames("harvest", MOST_FRAMES));
    const [top, others = []] = await Promise.all([this.ask("harvest"), inFrames]);
    return [top, ...others.map((answer) => ANSWERS.harvest.parse(this.mask.open(answer)))];
  }

  async screenshot(): Promise<Buffer> {
    return this.#answered((await this.ready).screenshot());
  }

  async beginAction(): Promise<void> {
    this.#traffic.forget();
    this.#actedIn = undefined;
    this.#chooser = undefined;
    this.isChoosingFile = false;
    await this.ask("arm");
  }

  /** Waits for what the action set off: a navigation, requests, timers, and one frame with no change. */
  async settle(): Promise<{ stillLoading: boolean }> {
    const traffic = this.#traffic;
    let deadline = performance.now() + LONGEST_SETTLE_MS;
    for (let round = 0; round < MOST_SETTLE_ROUNDS; round++) {
      if (traffic.isNavigating) {
        await traffic.until(() => !traffic.isNavigating, UNRESPONSIVE_MS);
        deadline = performance.now() + LONGEST_SETTLE_MS;
      }
      await traffic.until(() => traffic.isIdle || traffic.isNavigating, deadline - performance.now());
      if (traffic.isNavigating) continue;
      if (!traffic.isIdle) break;
      await Promise.all([
        this.ask("quiet"),
        this.#actedIn && within(INNER_FRAME_MS, this.#actedIn.ask("quiet")).catch(() => {}),
      ]);
      if (traffic.isIdle) return { stillLoading: false };
    }
    traffic.writeOff();
    return { stillLoading: true };
  }

  /** How a navigation went is the gate's to report, and shows on the page. */
  async go(url: URL): Promise<void> {
    await this.#answered(this.page.goto(url.href, { waitUntil: "commit", timeout: 0 }).catch(() => {}));
  }

  /** Says whether there was a page of this run to go back to. */
  async back(): Promise<boolean> {
    if (!(await (await this.ready).canGoBack())) return false;
    await this.#answered(this.page.goBack({ waitUntil: "commit", timeout: 0 }).catch(() => {}));
    return true;
  }

  async click(x: number, y: number): Promise<void> {
    await this.#input(this.page.mouse.click(x, y));
  }

  async hover({ x, y }: Point, steps = 1): Promise<void> {
    await this.#input(this.page.mouse.move(x, y, { steps }));
  }

  async holdButton(isDown: boolean): Promise<void> {
    await this.#input(isDown ? this.page.mouse.down() : this.page.mouse.up());
  }

  /** Enters text at once, as an input method does. */
  async type(text: string): Promise<void> {
    await this.#input(text ? this.page.keyboard.insertText(text) : this.page.keyboard.press("Delete"));
  }

  async typeKeys(text: string): Promise<void> {
    await this.#input(this.page.keyboard.type(text));
  }

  async press(key: string): Promise<void> {
    await this.#input(this.page.keyboard.press(key));
  }

  /** Answers the action's file chooser, unless `mayHave` throws on its frame's address. Says whether there was one. */
  async chooseFile(file: Upload, mayHave: (address: string) => void): Promise<boolean> {
    const timeout = this.isChoosingFile ? UNRESPONSIVE_MS : INNER_FRAME_MS;
    const chooser = this.#chooser ?? (await this.page.waitForEvent("filechooser", { timeout }).catch(() => undefined));
    this.isChoosingFile = false;
    if (!chooser) return false;
    mayHave((await chooser.element().ownerFrame())?.url() ?? "");
    await this.#input(chooser.setFiles(file));
    return true;
  }

  /** Runs code in the page's own world, and gives its result or its error as text. */
  async evaluate(code: string): Promise<string> {
    const running = this.page
      .evaluate(code)
      .then((value) => (typeof value === "string" ? value : JSON.stringify(value)), String)
      .catch(String);
    const result = await within(
      EVALUATE_MS,
      running.then((text) => text ?? "undefined"),
    );
    return this.mask.open(new Unmasked((result ?? "No result within 5 seconds.").slice(0, 1_000_000)));
  }

  async close(): Promise<void> {
    await this.page.close();
  }

  async bringToFront(): Promise<void> {
    await this.page.bringToFront();
  }

  /** Input may close the tab that it goes to. */
  async #input(sending: Promise<void>): Promise<void> {
    try {
      await this.#answered(sending);
    } catch (error) {
      if (!this.isClosed) throw error;
    }
  }

  async #answered<Value>(call: Promise<Value>): Promise<Value> {
    const answer = await within(UNRESPONSIVE_MS, Promise.race([this.#crash, call.then((value) => ({ value }))]));
    if (answer) return answer.value;
    throw new RunOver(
      "timed_out",
      `The page did not respond for ${UNRESPONSIVE_MS / 1000} seconds. A script on it may be in an endless loop.`,
    );
  }
}
