import { z } from "zod";
import { patternOf } from "../addresses";
import type { Check } from "../check";
import { measurementsOf, measurementsOfAll } from "../flaws";
import { flawsSchema, spotSchema } from "../in-page/shapes";
import { focusOrder } from "../rules/focus-order";
import { invisibleFocus } from "../rules/invisible-focus";
import type { Wording } from "../rules/rule";
import type { SparePage } from "./spare-page";

const MOST_STOPS = 80;
/** Enough to go round a trap at the end of the page. */
const EXTRA_PRESSES = 3;
const PRESSES_TO_LEAVE = 12;

const keyboardTrap: Wording = {
  name: "keyboard-trap",
  severity: "medium",
  title: "The keyboard focus is trapped",
  expected: "Tab, or Escape and then Tab, moves on to the rest of the page.",
};

async function pressTab({ tab }: SparePage, times: number): Promise<void> {
  for (let pressed = 0; pressed < times; pressed++) await tab.press("Tab");
}

/** Tabs through the page with real keys. */
export const keyboardWalk: Check = {
  inSpare: {
    lanes: ["own"],
    async *measure(probe) {
      const { spare, step } = probe;
      const stops = await spare.tab.measure("beginWalk", z.number());
      const { sight } = await spare.act(() => pressTab(spare, Math.min(stops, MOST_STOPS) + EXTRA_PRESSES));
      spare.isUsed = patternOf(sight.view.url) !== patternOf(step.sight.view.url);
      if (spare.isUsed) return;
      const spot = await spare.tab.measure("trap", spotSchema.optional());
      if (spot) {
        await spare.tab.press("Escape");
        await pressTab(spare, PRESSES_TO_LEAVE);
        const isHeld = await spare.tab.measure("isHeld", z.boolean());
        const note = "From here Tab never reaches the rest of the page, and Escape does not help.";
        if (isHeld) yield* measurementsOf(keyboardTrap, { spot, note, count: 1 }, probe);
      }
      yield* measurementsOfAll([invisibleFocus, focusOrder], await spare.tab.measure("focusFlaws", flawsSchema), probe);
    },
  },
};
