import { z } from "zod";
import type { Measurement, Probe } from "../check";
import { measurementsOf } from "../flaws";
import { type DialogState, dialogStateSchema, type Spot } from "../in-page/shapes";
import type { SparePage } from "./spare-page";

const MOST_STOPS = 30;

const FAULTS = {
  taken: ["does not take the focus", "It opens a dialog, and the focus stays on the page behind."],
  held: ["does not hold the focus", "It opens a modal dialog, and Tab moves from there to the page behind."],
  returned: [
    "does not give the focus back",
    "It opens a dialog. When that closes, the focus is lost to the top of the page.",
  ],
} as const;

function stateOf({ tab }: SparePage): Promise<DialogState> {
  return tab.measure("dialogState", dialogStateSchema);
}

async function after(spare: SparePage, key: string): Promise<DialogState> {
  await spare.act((tab) => tab.press(key));
  return stateOf(spare);
}

async function firstFault(spare: SparePage): Promise<keyof typeof FAULTS | undefined> {
  const opened = await stateOf(spare);
  // A panel that leaves the page usable may leave the focus where it is, if Tab leads into it.
  if (opened.focus !== "inside") {
    const isNext = !opened.isModal && (opened.stops === 0 || (await after(spare, "Tab")).focus === "inside");
    return isNext ? undefined : "taken";
  }
  for (let pressed = 0; opened.isModal && pressed < Math.min(opened.stops, MOST_STOPS) + 2; pressed++) {
    await spare.tab.press("Tab");
    // A guard beside the dialog may hold the focus for a moment before it sends it back.
    const isOutside = (await stateOf(spare)).focus === "outside" && (await after(spare, "Shift")).focus === "outside";
    if (isOutside) return "held";
  }
  let state = await after(spare, "Escape");
  if (state.isOpen && (await spare.tab.measure("focusCloser", z.boolean()))) state = await after(spare, "Enter");
  return !state.isOpen && state.openerRemains && state.focus === "nowhere" ? "returned" : undefined;
}

/** Follows the focus into, round and out of the dialog that `opener` has just opened. */
export async function dialogFocus(opener: Spot, probe: Probe): Promise<Measurement[]> {
  const fault = await firstFault(probe.spare);
  if (!fault) return [];
  const [failing, note] = FAULTS[fault];
  const wording = {
    name: `dialog-focus-not-${fault}`,
    title: `A dialog ${failing}`,
    expected: "A dialog takes the focus as it opens, keeps it while it is modal, and gives it back as it closes.",
    ofContent: true,
  };
  return measurementsOf(wording, { spot: opener, note, count: 1 }, probe);
}
