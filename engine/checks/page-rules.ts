import type { Check } from "./check";
import { applyRules } from "./flaws";
import { CONTENT_RULES, LAYOUT_RULES, SCROLLING_RULES } from "./rules/rules";

/** The rules in rules/: all that only read in the persona's page, and those of layout again at other sizes. */
export const pageRules: Check = {
  onPage: { after: "change", measure: (arrival) => applyRules([...CONTENT_RULES, ...LAYOUT_RULES], arrival) },
  inSpare: {
    lanes: ["own", "phone", "largeText"],
    async *measure(probe) {
      yield* await applyRules([...LAYOUT_RULES, ...SCROLLING_RULES], probe);
    },
  },
};
