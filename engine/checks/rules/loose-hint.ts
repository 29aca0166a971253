import { looseNotes } from "../in-page/field-notes";
import { namesOf } from "../in-page/survey";
import { isError } from "./loose-error";
import type { Rule } from "./rule";

const HINT_NAME = /hint|help|description|form-text|instruction/i;
const HINT_WORDS = /^(must|use|at least|format|enter|for example|e\.g\.)|\d+ (characters|digits)|\b(DD|MM|YYYY)\b/i;

export const looseHint: Rule = {
  name: "loose-hint",
  title: "A hint is not tied to its field",
  expected: "A field names its hint in aria-describedby, so that a screen reader reads the two together.",
  find: (page) =>
    looseNotes(page)
      .filter(({ note, text }) => (HINT_NAME.test(namesOf(note)) || HINT_WORDS.test(text)) && !isError(note))
      .filter(({ note }) => !note.querySelector("a") && !note.matches("[role=status],[role=alert],[aria-live]"))
      .map(({ field, text }) => ({
        element: field,
        note: `The hint beside it is not read with it: "${text}"`,
        quote: text,
      })),
};
