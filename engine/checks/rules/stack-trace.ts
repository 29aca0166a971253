import { textOf } from "../in-page/survey";
import type { Rule } from "./rule";

const TRACES = [
  /\bat [\w.$<> ]{1,100}\(\S{1,200}:\d+(:\d+)?\)/,
  /Traceback \(most recent call last\)/,
  /\b(Warning|Notice|Deprecated|Fatal error|Parse error): .{1,300} in \/\S{1,200} on line \d+/,
  /\bSQLSTATE\[\w+\]/,
  /\.rb:\d+:in [`']/,
];
/** Where a page quotes a trace on purpose. A server's own often comes in a bare <pre>. */
const QUOTED = "code,samp,blockquote,figure,pre[class*=code],pre[class*=lang]";
const INTRODUCED = /example|sample|like this|such as|looks like|if you see|you (may|might) see/i;

export const stackTrace: Rule = {
  name: "stack-trace",
  symptom: "error-shown",
  kind: "bug",
  severity: "medium",
  ofContent: true,
  title: "A stack trace is shown on the page",
  expected: "A failure is explained in plain words, and the program's insides stay in its logs.",
  find: (page) =>
    [...new Set(page.words.map(({ parent }) => parent))].flatMap((element) => {
      if (element.childElementCount > 20 || !/at |Traceback|on line|SQLSTATE|\.rb:/.test(element.textContent))
        return [];
      const quote = TRACES.map((trace) => trace.exec(textOf(element))?.[0]).find(Boolean);
      const isMeant =
        element.closest(QUOTED) ||
        element.querySelector(QUOTED) ||
        INTRODUCED.test(element.previousElementSibling?.textContent ?? "");
      return quote && !isMeant ? { element, note: "This is a program's own error output." } : [];
    }),
};
