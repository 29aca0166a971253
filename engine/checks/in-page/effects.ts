import { statesOf } from "@/engine/in-page/controls";
import { focusedElement } from "@/engine/in-page/dom";
import { chosenElement } from "./candidates";
import { noteNewDialog, openDialogs } from "./dialogs";
import type { Effect } from "./shapes";
import { FIELDS, Survey } from "./survey";
import { tabbablesIn } from "./tabbable";

const SIGNS_OF_LIFE = [
  "scroll",
  "input",
  "change",
  "invalid",
  "reset",
  "toggle",
  "copy",
  "play",
  "pause",
  "beforeprint",
];

type Watch = {
  path: string;
  shows: string;
  stops: HTMLElement[];
  dialogs: Element[];
  stirred: boolean;
  values: string;
  storage: string;
};

let watching: Watch | undefined;

function shows(): string {
  const control = chosenElement();
  return [...new Survey().words.map(({ text }) => text), control && statesOf(control)].join();
}

/** This and `storage` are compared in the page, and never sent from it. */
function values(): string {
  return [...document.querySelectorAll<HTMLInputElement>(FIELDS)].map((field) => field.value + field.checked).join();
}

function storage(): string {
  return JSON.stringify([document.cookie, localStorage, sessionStorage]);
}

/** Starts watching for whatever the next input sets off. */
export function watch(): undefined {
  const started: Watch = {
    path: location.pathname,
    shows: shows(),
    values: values(),
    storage: storage(),
    stops: tabbablesIn(document.body),
    dialogs: openDialogs(),
    stirred: false,
  };
  watching = started;
  const stir = (): void => {
    started.stirred = true;
  };
  const roots = [document, ...new Survey().elements.flatMap(({ shadowRoot }) => shadowRoot ?? [])];
  const observer = new MutationObserver(stir);
  for (const root of roots)
    observer.observe(root, { subtree: true, childList: true, characterData: true, attributes: true });
  new PerformanceObserver((requests) => {
    // The browser asks for the icon again whenever the fragment changes.
    const entries = requests.getEntries() as PerformanceResourceTiming[];
    if (entries.some(({ initiatorType }) => !/^(other|link)$/.test(initiatorType))) stir();
  }).observe({ type: "resource" });
  for (const type of SIGNS_OF_LIFE) addEventListener(type, stir, { capture: true });
}

export function effect(): Effect {
  if (watching?.path !== location.pathname)
    return { left: true, stirred: true, shown: true, revealed: false, stored: true, dialog: false };
  const { stops, dialogs, stirred } = watching;
  const shown = shows() !== watching.shows || values() !== watching.values;
  const movedFocus = ![chosenElement(), document.body].includes(focusedElement() as HTMLElement);
  const revealed = tabbablesIn(document.body).filter((stop) => !stops.includes(stop)).length > 0;
  return {
    left: false,
    stored: storage() !== watching.storage,
    stirred: stirred || shown || movedFocus || storage() !== watching.storage,
    shown: shown || revealed,
    revealed: revealed && stops.every((stop) => stop.isConnected),
    dialog: noteNewDialog(dialogs),
  };
}

/** Gives a late answer its time. */
export async function stirsWithin(ms: number): Promise<boolean> {
  const deadline = performance.now() + ms;
  while (watching?.stirred === false && performance.now() < deadline)
    await new Promise((resolve) => setTimeout(resolve, 50));
  return watching?.stirred !== false;
}
