import type { Measurement, Probe } from "../check";
import { measurementsOf } from "../flaws";
import type { Candidate } from "../in-page/shapes";
import type { Wording } from "../rules/rule";
import { byKey } from "./trial";

const WARNS = /reload|automatic|at once|immediately|opens|go(es)? to|jump/i;

const wording: Wording = {
  name: "change-on-input",
  title: "Changing a field opens another page",
  expected: "A choice takes effect when a button is pressed, or the field says beforehand that it will act at once.",
};

/** A keyboard user passes each option on the way to the one that they want. */
export async function changeOnInput({ spot }: Candidate, probe: Probe): Promise<Measurement[]> {
  if (WARNS.test(spot.name)) return [];
  const key = /checkbox|radio|switch/.test(spot.role) ? "Space" : "ArrowDown";
  const { left } = await byKey(probe.spare, key);
  const note = `One press of ${key} loads another page, with no warning.`;
  return left ? measurementsOf(wording, { spot, note, count: 1 }, probe) : [];
}
