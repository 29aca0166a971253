import type { Browser } from "playwright-core";
import { ImageReader } from "../ocr/image-reader";
import { bundles } from "./bundles";
import { launchChromium } from "./chromium";
import { guardMemory } from "./memory-guard";

/** What the runs of one worker share: a browser in which each gets its own context, and the reader of images. */
export class BrowserPool {
  readonly images = new ImageReader();
  #browser?: Promise<Browser>;

  constructor(private readonly executablePath: string) {}

  async warm(): Promise<void> {
    await Promise.all([this.browser(), bundles()]);
  }

  /** Starts the browser, or starts it again after it has died. */
  browser(): Promise<Browser> {
    this.#browser ??= this.#launch();
    return this.#browser;
  }

  async close(): Promise<void> {
    const browser = await this.#browser?.catch(() => undefined);
    await Promise.all([browser?.close(), this.images.close()]);
  }

  async #launch(): Promise<Browser> {
    const forget = (): void => {
      this.#browser = undefined;
    };
    try {
      const browser = await launchChromium(this.executablePath);
      browser.once("disconnected", forget);
      // The guard fails only when the browser has gone, which its runs find out for themselves.
      guardMemory(browser).catch(() => {});
      return browser;
    } catch (error) {
      forget();
      throw error;
    }
  }
}
