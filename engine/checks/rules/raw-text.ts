import { CODE } from "../in-page/survey";
import type { Rule } from "./rule";

const NEVER_MEANT =
  /\[object [A-Z]\w+\]|\bInvalid Date\b|[$€£]\s?(?:NaN|undefined|null)\b|\bNaN\s?[%€]|\bundefined undefined\b/;
const TEMPLATE = /\{\{\s*[\w.$]{1,60}\s*\}\}|\$\{[\w.]{1,60}\}|<%=?\s*[\w.]{1,60}\s*%>|%\{\w{1,60}\}/;
/** As a value, it ends a phrase or comes before a unit. "Undefined behaviour" does neither. */
const VALUE =
  /\bNaN\b|\bundefined(?=$|[.,!)]|\s(?:[^a-z]|(?:items?|days?|results?|left|of|in|on|at)\b))|(?<=[:,] )null(?=$|[.!])/;
/** Prose about programming uses these words on purpose. */
const ABOUT_CODE =
  /\b(javascript|typescript|syntax|templates?|placeholders?|variables?|macros?|transclu\w+|returns?|functions?|for example|e\.g\.|such as|write|type|use|means|is undefined|not a number)\b/i;
const LONGEST_LABEL = 200;

export const rawText: Rule = {
  name: "raw-text",
  symptom: "wrong-content",
  kind: "bug",
  severity: "medium",
  ofContent: true,
  needs: ["code"],
  title: "A raw value or template is shown in place of content",
  expected: "People see the real value, never undefined, NaN or an unfilled template.",
  find: (page) =>
    page.words.flatMap(({ parent, text }) => {
      const isShort = text.length <= LONGEST_LABEL;
      const found = NEVER_MEANT.exec(text) ?? TEMPLATE.exec(text) ?? (isShort ? VALUE.exec(text) : null);
      if (!found || parent.closest(`${CODE},q,blockquote`)) return [];
      const isQuoted = /["'“‘`]/.test(text[found.index - 1] ?? "");
      const sentence = parent.closest("p,li,tr,dd")?.textContent ?? text;
      if (isQuoted || ABOUT_CODE.test(sentence)) return [];
      return { element: parent, note: `It shows ${found[0]}.`, quote: found[0] };
    }),
};
