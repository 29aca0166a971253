// Backslashes cannot make text inert: GitHub and GitLab find mentions, issue numbers and bare addresses after parsing.
// They leave code alone, so text from a page or a model goes into Markdown as code.
import { removeInvisible } from "./invisible";
import { oneLine } from "./shorten";

/** Parsers stop counting a delimiter's backticks at some length, so no run in the text may come near it. */
const LONGEST_RUN = 16;
const LONG_RUN = new RegExp(`\`{${LONGEST_RUN}}(?=\`)`, "g");

function delimit(text: string, fewest: number): { code: string; ticks: string } {
  const code = text.replace(LONG_RUN, "$& ");
  const longest = (code.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  return { code, ticks: "`".repeat(Math.max(fewest, longest + 1)) };
}

/** Text as a code span, for a heading, a list item or a sentence. In a table a `|` would still end the cell. */
export function markdownSpan(text: string): string {
  const { code, ticks } = delimit(oneLine(removeInvisible(text)), 1);
  const padding = code === "" || code.includes("`") ? " " : "";
  return ticks + padding + code + padding + ticks;
}

/** Text as a fenced block, which keeps its lines. It must start a line, outside any list or quotation. */
export function markdownBlock(text: string): string {
  const { code, ticks } = delimit(removeInvisible(text), 3);
  return `${ticks}text\n${code}\n${ticks}`;
}
