import type { Page } from "playwright-core";
import type { z } from "zod";
import type { Mask } from "@/lib/text/mask";
import { Unmasked } from "@/lib/text/unmasked";
import { ANSWER_TIMEOUT_MS } from "../gate/upstream";
import type * as inPage from "../in-page/api";
import { ANSWERS, type Harvest } from "../in-page/shapes";
import { RunOver } from "../run/run-over";
import { within } from "../run/within";
import { bundles } from "./bundles";
import { DocumentGone, type Inspector, type IsolatedWorld, inspect } from "./chromium";
import { Traffic } from "./traffic";

type Question = keyof typeof ANSWERS;
type Answer<Name extends Question> = z.infer<(typeof ANSWERS)[Name]>;

/** Calls to a page queue behind its navigation, so this is longer than the gate waits for one. */
const UNRESPONSIVE_MS = ANSWER_TIMEOUT_MS + 10_000;
const LONGEST_SETTLE_MS = 5000;
const MOST_SETTLE_ROUNDS = 6;
const MOST_DOCUMENTS_PER_CALL = 20;
const MOST_FRAMES = 40;
const FRAMES_TIMEOUT_MS = 3000;

/** One tab. All that it returns from the page has been masked. */
export class Tab {
  readonly #traffic: Traffic;
  readonly #inspector: Promise<Inspector>;
  /** Rejects when the page's process dies, which leaves calls to it unanswered. */
  readonly #crash: Promise<never>;
  #openedTab = false;

  constructor(
    private readonly page: Page,
    private readonly mask: Mask,
  ) {
    this.#traffic = new Traffic(page);
    this.#inspector = inspect(page, () => {
      this.#openedTab = true;
    });
    this.#crash = new Promise((_, reject) => {
      page.once("crash", () =>
        reject(new RunOver("errored", "The page crashed the browser tab, or used more than 2 GiB of memory.")),
      );
    });
    for (const promise of [this.#inspector, this.#crash]) promise.catch(() => {});
  }

  get isClosed(): boolean {
    return this.page.isClosed();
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

  ask<Name extends Question>(name: Name, ...values: Parameters<(typeof inPage)[Name]>): Promise<Answer<Name>> {
    return this.#call<unknown>(ANSWERS[name], name, values) as Promise<Answer<Name>>;
  }

  /** Calls a function of engine/checks/in-page/api.ts in the top frame. */
  async measure<Value>(
    name: string,
    answer: z.ZodType<Value>,
    values: unknown[] = [],
    { withAxe = false } = {},
  ): Promise<Value> {
    return this.#call(answer, name, values, "checks", withAxe ? (await bundles()).axe : undefined);
  }

  async #call<Value>(answer: z.ZodType<Value>, ...call: Parameters<IsolatedWorld["call"]>): Promise<Value> {
    const { world } = await this.#inspector;
    for (let documents = 1; ; documents++) {
      try {
        return answer.parse(this.mask.open(await this.#answered(world.call(...call))));
      } catch (error) {
        if (!(error instanceof DocumentGone) || this.isClosed) throw error;
        if (documents === MOST_DOCUMENTS_PER_CALL)
          throw new RunOver("stuck", "The page reloads or redirects without end.");
      }
    }
  }

  /** The text of the top frame and of each frame in it. */
  async harvest(): Promise<Harvest[]> {
    const inFrames = within(FRAMES_TIMEOUT_MS, (await this.#inspector).callInFrames("harvest", MOST_FRAMES));
    const [top, others = []] = await Promise.all([this.ask("harvest"), inFrames]);
    return [top, ...others.map((answer) => ANSWERS.harvest.parse(this.mask.open(answer)))];
  }

  async screenshot(): Promise<Buffer> {
    return this.#answered((await this.#inspector).screenshot());
  }

  async beginAction(): Promise<void> {
    this.#traffic.forget();
    await this.ask("arm");
  }

  /** Waits for what the action set off: a navigation, requests, short timers, and one frame with no change. */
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
      await this.ask("quiet");
      if (traffic.isIdle) return { stillLoading: false };
    }
    traffic.writeOff();
    return { stillLoading: true };
  }

  /** How a navigation went is the gate's to report, and shows on the page. */
  async go(url: URL): Promise<void> {
    await this.#answered(this.page.goto(url.href, { waitUntil: "commit", timeout: 0 }).catch(() => {}));
  }

  async click(x: number, y: number): Promise<void> {
    await this.#input(this.page.mouse.click(x, y));
  }

  async type(text: string): Promise<void> {
    await this.#input(text ? this.page.keyboard.insertText(text) : this.page.keyboard.press("Delete"));
  }

  async press(key: string): Promise<void> {
    await this.#input(this.page.keyboard.press(key));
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
    if (!answer)
      throw new RunOver(
        "timed_out",
        `The page did not respond for ${UNRESPONSIVE_MS / 1000} seconds. A script on it may be in an endless loop.`,
      );
    return answer.value;
  }
}
