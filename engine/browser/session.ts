import type { BrowserContext, Dialog, Page } from "playwright-core";
import type { Traits } from "@/lib/domain/cast";
import type { Target } from "@/lib/domain/target";
import type { Mask } from "@/lib/text/mask";
import { Unmasked } from "@/lib/text/unmasked";
import type { GateCredentials } from "../gate/credentials";
import { Gate, type GateReport } from "../gate/gate";
import type { View } from "../in-page/shapes";
import { RunOver } from "../run/run-over";
import { Activity } from "./activity";
import { bundles } from "./bundles";
import type { BrowserPool } from "./pool";
import { Tab } from "./tab";
import { contextOptions } from "./traits";

/** Something that the page did and that does not show on it. */
export type Happening =
  | { kind: "console" | "exception" | "download"; text: string }
  | { kind: "dialog"; text: string; type: string; accepted: boolean };

export type Sight = { view: View; status?: number; stillLoading: boolean; switchedTab: boolean };

export type StorageState = Awaited<ReturnType<BrowserContext["storageState"]>>;

type Options = {
  browsers: BrowserPool;
  target: Target;
  traits: Traits;
  ownPorts: number[];
  mask: Mask;
  credentials?: GateCredentials;
  onReport(report: GateReport): void;
  onHappening(happening: Happening): void;
};

const MOST_TABS = 5;
const MOST_DIALOGS_PER_ACTION = 50;
/** Far above what is kept of one, so that masking sees whole values before the real cut. */
const MAX_HAPPENING_CHARACTERS = 20_000;
const NEW_TAB_MS = 3000;

/** One run's browser: a fresh context behind its own gate. */
export class Session {
  readonly gate: Gate;
  readonly activity: Activity;
  /** Given when a confirm or prompt dialog that the current action raises is to be accepted. */
  dialogAnswer?: { text?: string };
  /** The number of the next ref, which goes on through all tabs and frames. */
  nextRef = 1;
  #context?: Promise<BrowserContext>;
  #tabs: Tab[] = [];
  #lastSeen?: Tab;
  #dialogs = 0;
  #isClosed = false;
  readonly #companions: Session[] = [];
  #current?: Tab;
  #loaded?: Pick<View, "documentId" | "url">;
  #navigationBlocked = new AbortController();
  #fail: (error: RunOver) => void = () => {};
  /** Rejects when the session cannot go on. */
  readonly failure = new Promise<never>((_, reject) => {
    this.#fail = reject;
  });

  constructor(readonly options: Options) {
    const { target, traits, ownPorts, mask, credentials, onReport } = options;
    const report = (unmasked: Unmasked<GateReport>): void => {
      const masked = mask.open(unmasked);
      if (masked.purpose === "navigation" && masked.fate === "blocked") this.#navigationBlocked.abort();
      onReport(masked);
    };
    this.gate = new Gate({ target, ownPorts, credentials, isSlow: traits.network === "slow", report });
    this.activity = new Activity(mask);
    this.failure.catch(() => {});
  }

  async open(storageState?: StorageState): Promise<void> {
    this.#context = this.#newContext(storageState);
    await (await this.#context).newPage();
    await this.tab.ready;
  }

  get tabs(): Tab[] {
    this.#tabs = this.#tabs.filter((tab) => !tab.isClosed);
    return this.#tabs;
  }

  /** The tab that opened or was switched to last, or the newest once that has closed. */
  get tab(): Tab {
    const tab = this.#current?.isClosed === false ? this.#current : this.tabs.at(-1);
    if (!tab) throw new RunOver("errored", "The browser closed the page.");
    return tab;
  }

  async switchTo(tab: Tab): Promise<void> {
    this.#current = tab;
    await tab.bringToFront();
  }

  async beginAction(): Promise<void> {
    this.#dialogs = 0;
    this.dialogAnswer = undefined;
    this.#navigationBlocked = new AbortController();
    await this.tab.beginAction();
  }

  /** Lets the page settle and reads it, following a tab that opens or closes meanwhile. */
  async look(): Promise<Sight> {
    for (;;) {
      const { tab } = this;
      try {
        const { stillLoading } = await tab.settle();
        if (tab.takeOpenedTab()) await this.#nextTab(tab);
        if (tab !== this.tab) continue;
        const view = await this.read(false);
        const switchedTab = this.#lastSeen !== undefined && this.#lastSeen !== tab;
        this.#lastSeen = tab;
        // The browser's own error page stands in for an empty error answer, under an address of its own.
        if (view.url.startsWith("chrome-error:")) view.url = tab.document?.url ?? view.url;
        // A script can lead on from an error page, and the status is that page's alone.
        if (this.#loaded?.documentId !== view.documentId) this.#loaded = { documentId: view.documentId, url: view.url };
        const status = this.#loaded.url === view.url ? tab.document?.status : undefined;
        return { view, status, stillLoading, switchedTab };
      } catch (error) {
        if (!tab.isClosed) throw error;
      }
    }
  }

  /** The current tab as it is now: what is near the viewport, or the whole of it. */
  async read(whole: boolean): Promise<View> {
    const { target, traits } = this.options;
    const privateSelectors = target.personalData.hide ? target.personalData.selectors : [];
    const view = await this.tab.top.observe({
      firstRef: this.nextRef,
      privateSelectors,
      screenReader: traits.input === "screen_reader",
      whole,
    });
    this.nextRef = view.nextRef;
    return view;
  }

  /** Cookies and local storage, unmasked: only for opening another session with. */
  async storageState(): Promise<StorageState | undefined> {
    return (await this.#context)?.storageState();
  }

  /** Closes `other` when this one closes. */
  closeWith(other: Session): void {
    if (this.#isClosed) throw new RunOver("errored", "The run is over.");
    this.#companions.push(other);
  }

  /** The gate goes first, so that nothing which the page sends as it unloads gets anywhere. */
  async close(): Promise<void> {
    this.#isClosed = true;
    this.gate.close();
    for (const companion of this.#companions.splice(0)) void companion.close();
    const context = await this.#context?.catch(() => undefined);
    await context?.close().catch(() => {});
  }

  /** A tab is known only once it has loaded something, and one whose address is blocked never does. */
  async #nextTab(current: Tab): Promise<void> {
    const context = await this.#context;
    if (current !== this.tab || this.#navigationBlocked.signal.aborted) return;
    await context
      ?.waitForEvent("page", { timeout: NEW_TAB_MS, signal: this.#navigationBlocked.signal })
      .catch(() => {});
  }

  async #newContext(storageState?: StorageState): Promise<BrowserContext> {
    const { browsers, traits, mask } = this.options;
    const server = await this.gate.open();
    const browser = await browsers.browser();
    const context = await browser.newContext({
      ...contextOptions(traits),
      storageState,
      proxy: { server, bypass: "<-loopback>" },
      acceptDownloads: false,
    });
    context.on("page", (page) => this.#adopt(page, mask));
    this.activity.watch(context);
    context.on("dialog", (dialog) => this.#answer(dialog));
    context.on("weberror", (failure) => this.#tell({ kind: "exception", text: String(failure.error()) }));
    context.on("console", (line) => {
      // The gate reports failed requests, and knows which of them were its own doing.
      if (!line.text().startsWith("Failed to load resource"))
        this.#tell({ kind: "console", text: `${line.type()}: ${line.text()}` });
    });
    context.on("close", () => this.#fail(new RunOver("errored", "The browser stopped during the run.")));
    await context.addInitScript((await bundles()).watchTimers);
    return context;
  }

  #adopt(page: Page, mask: Mask): void {
    if (page.context().pages().length > MOST_TABS) return void page.close().catch(() => {});
    this.#current = new Tab(page, mask, this.options.traits);
    this.#tabs.push(this.#current);
    page.on("download", (download) => this.#tell({ kind: "download", text: download.suggestedFilename() }));
  }

  #answer(dialog: Dialog): void {
    if (++this.#dialogs > MOST_DIALOGS_PER_ACTION) {
      this.#fail(new RunOver("stuck", "The page opens one dialog after another without end."));
      return;
    }
    const type = dialog.type();
    const accepted = type === "alert" || type === "beforeunload" || this.dialogAnswer !== undefined;
    this.#tell({ kind: "dialog", text: dialog.message(), type, accepted });
    (accepted ? dialog.accept(this.dialogAnswer?.text ?? dialog.defaultValue()) : dialog.dismiss()).catch(() => {});
  }

  #tell(happening: Happening): void {
    const text = happening.text.slice(0, MAX_HAPPENING_CHARACTERS);
    this.options.onHappening(this.options.mask.open(new Unmasked({ ...happening, text })));
  }
}
