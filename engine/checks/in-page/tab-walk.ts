import { focusedElement } from "@/engine/in-page/dom";
import { focusOrder } from "../rules/focus-order";
import { invisibleFocus, looksOf } from "../rules/invisible-focus";
import { openDialogs } from "./dialogs";
import type { Flaw, Spot } from "./shapes";
import { flawsOf, spotOf } from "./spots";
import { isInSight } from "./survey";
import { tabbablesIn } from "./tabbable";

/** Where the focus was as Tab was pressed, and how that looked. */
export type Stop = { element: HTMLElement; looks: string; wasInSight: boolean };

/** Controls whose parts are stops of their own, out of a page's sight. */
const MANY_STOPS =
  "iframe,video,audio,embed,object,input[type^=date],input[type=time],input[type=month],input[type=week]";

const stops: Stop[] = [];
let round: HTMLElement[] = [];
let trappedAt = 0;

/** Starts noting each stop, so that the keys can be sent without a question after each. Gives the number of stops. */
export function beginWalk(): number {
  const note = ({ key }: KeyboardEvent): void => {
    const element = focusedElement() as HTMLElement | null;
    if (key === "Tab" && element) stops.push({ element, looks: looksOf(element), wasInSight: isInSight(element) });
  };
  addEventListener("keydown", note, { capture: true });
  return tabbablesIn(document.body).length;
}

/** The first of the stops that the focus has lately gone round in, when it never reached the rest of the page. */
export function trap(): Spot | undefined {
  const visited = stops.map(({ element }) => element);
  const last = visited.at(-1);
  const before = last ? visited.lastIndexOf(last, -2) : -1;
  if (!last || before < 0 || last.matches(MANY_STOPS) || last.shadowRoot) return undefined;
  round = visited.slice(before + 1);
  trappedAt = stops.length;
  const isMeant = openDialogs().some((dialog) => dialog.contains(last));
  const missed = tabbablesIn(document.body).filter((stop) => !round.includes(stop) && !stop.matches("[type=radio]"));
  if (isMeant || round.includes(document.body) || missed.length === 0) return undefined;
  const first = visited.find((element) => round.includes(element));
  return first && spotOf(first);
}

/** Whether every stop since `trap` was asked has been in the same round. */
export function isHeld(): boolean {
  return stops.slice(trappedAt).every(({ element }) => round.includes(element));
}

export function focusFlaws(): Flaw[] {
  (focusedElement() as HTMLElement | null)?.blur();
  const walked = stops.filter(({ element }) => element.isConnected);
  const firstRound = walked.filter(
    ({ element }, at) => element !== document.body && walked.findIndex((stop) => stop.element === element) === at,
  );
  const judged = firstRound.filter(({ element }) => !element.matches(MANY_STOPS));
  return [invisibleFocus, focusOrder].flatMap((rule) => flawsOf(rule.name, rule.find(judged)));
}
