import type { Rule } from "./rule";

const NAMED_GROUP =
  "fieldset:has(legend),:is(fieldset,[role=radiogroup],[role=group]):is([aria-label],[aria-labelledby])";

export const ungroupedChoices: Rule = {
  name: "ungrouped-choices",
  title: "A set of choices is not tied to its question",
  expected: "Radio buttons and related checkboxes sit in a fieldset with a legend, or in a named group.",
  find: (page) => {
    const choices = page.all<HTMLInputElement>(
      "input[name]:is([type=radio],[type=checkbox]):not(table *,li *[type=checkbox])",
    );
    return [...Map.groupBy(choices, ({ name }) => name).values()].flatMap(([first, ...others]) => {
      if (!first || others.length === 0 || first.closest(NAMED_GROUP)) return [];
      if (first.matches("[aria-describedby],[aria-labelledby*=' ']")) return [];
      const note = `It is one of ${others.length + 1} choices with no named group, so a screen reader does not say what is being chosen.`;
      return { element: first, note };
    });
  },
};
