import { foldNumbers, shortHash } from "@/lib/domain/fingerprint";
import type { Line } from "../in-page/shapes";
import type { TakenStep } from "../run/taken-step";

const MANY_LINES = 3;

function wordsOf({ role, text, states }: Line): string {
  return `${role} ${foldNumbers(text)} ${states.includes("invalid")}`;
}

/** An error page or a file is not one of the app's screens. */
export function isScreen({ sight }: TakenStep): boolean {
  return sight.view.isHtml && sight.view.url.startsWith("http") && (sight.status ?? 200) < 400;
}

/** Tells what is new in a step's page, so that no state is measured twice. */
export class PageStates {
  readonly #seen = new Set<string>();
  #onThisPage = new Set<string>();

  /** `state` is a page, a dialog, a new control or much new text; `change` is less, such as a message. */
  noveltyOf(step: TakenStep): "state" | "change" | undefined {
    const { url, lines, modal } = step.sight.view;
    if (step.isNewPage) this.#onThisPage = new Set();
    const fresh = lines.filter((line) => !this.#onThisPage.has(wordsOf(line)));
    for (const line of fresh) this.#onThisPage.add(wordsOf(line));
    const state = shortHash(url, ...lines.map(wordsOf));
    // Each pass reads the whole page, so scrolling shows it nothing new.
    if (this.#seen.has(state) || !isScreen(step) || step.record.tool === "scroll") return undefined;
    this.#seen.add(state);
    if (step.isNewPage) return "state";
    if (fresh.length === 0) return undefined;
    return modal || fresh.length >= MANY_LINES || fresh.some(({ ref }) => ref) ? "state" : "change";
  }
}
