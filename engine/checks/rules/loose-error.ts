import { looseNotes } from "../in-page/field-notes";
import { namesOf } from "../in-page/survey";
import type { Rule } from "./rule";

const LIVE = "[role=alert],[role=status],[aria-live]";

export function isError(note: Element): boolean {
  const [red = 0, green = 0, blue = 0] = getComputedStyle(note).color.match(/\d+/g)?.map(Number) ?? [];
  const isRed = red > 140 && green < 70 && blue < 70;
  return (
    /error|invalid|danger/i.test(namesOf(note)) ||
    (isRed && /required|invalid|must|enter|please/i.test(note.textContent))
  );
}

export const looseError: Rule = {
  name: "loose-error",
  title: "An error message is not tied to its field",
  expected:
    "A field names its error in aria-describedby or aria-errormessage, or the error is announced as it appears.",
  find: (page) =>
    looseNotes(page)
      .filter(({ note }) => isError(note) && !note.closest(LIVE) && !note.querySelector(LIVE))
      .map(({ field, text }) => ({
        element: field,
        note: `The error beside it is not read with it: "${text}"`,
        quote: text,
      })),
};
