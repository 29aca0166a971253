import { z } from "zod";
import type { Measurement, Probe } from "../check";
import { measurementsOf } from "../flaws";
import type { Candidate } from "../in-page/shapes";
import type { Wording } from "../rules/rule";
import { byKey, type Trial } from "./trial";

const control: Wording = {
  name: "mouse-only",
  title: "A control works only with a mouse",
  expected: "Whatever a click does can be done with Tab and Enter or Space.",
};

const menu: Wording = {
  name: "hover-only-menu",
  title: "A menu opens only under a mouse",
  expected: "A menu also opens on focus, or with Enter.",
};

/** A control that answered a click, after it could not be reached or worked by keyboard. */
export function mouseOnly({ kind, spot }: Candidate, clicked: Trial, probe: Probe): Measurement[] {
  // A picture or a row that only repeats a link beside it keeps nothing from anyone.
  const repeatsLink = clicked.left && probe.step.links.some(({ url, offered }) => offered && url === clicked.url);
  if (!clicked.shown || repeatsLink) return [];
  const note =
    kind === "unfocusable"
      ? "A click on it works, and Tab never reaches it."
      : "A click on it works, and the keyboard does not.";
  return measurementsOf(control, { spot, note, count: 1 }, probe);
}

/** A menu that a style sheet shows on hover. */
export async function hoverOnly({ spot }: Candidate, hasFocus: boolean, probe: Probe): Promise<Measurement[]> {
  const { spare } = probe;
  // Shift alone does nothing, and gives the focus itself time to open the menu.
  for (const key of hasFocus ? ["Shift", "ArrowDown", "Space", "Enter"] : []) {
    const { left, revealed } = await byKey(spare, key);
    if (left) break;
    if (revealed || (await spare.tab.measure("menuIsOpen", z.boolean()))) return [];
  }
  const note = "Its items show on hover, and not on focus, Enter, Space or the down arrow.";
  return measurementsOf(menu, { spot, note, count: 1 }, probe);
}
