import { z } from "zod";
import { quoted } from "../run/observation";
import { defineBrowserTool, textLines } from "./browser-tool";
import { wholePage } from "./whole-page";

const MOST_MATCHES = 15;
const LINES_AROUND = 2;

export const find = defineBrowserTool({
  name: "find",
  description:
    "Find text anywhere on a long page. Shows the matches with what is around them, and their refs can be used at once.",
  input: { text: z.string().trim().min(2).max(200) },
  async act({ text }, run) {
    const lines = await wholePage(run);
    const wanted = text.toLowerCase();
    const holds = (words: string): boolean =>
      (words.toLowerCase().includes(wanted) || wanted.includes("{")) &&
      run.placeholders.hide(words).toLowerCase().includes(wanted);
    const matches = lines.flatMap((line, at) =>
      [line.text, ...Object.values(line.details ?? {})].some(holds) ? [at] : [],
    );
    const shown = matches.slice(0, MOST_MATCHES);
    const isNear = (at: number): boolean => shown.some((match) => Math.abs(match - at) <= LINES_AROUND);
    // What does not fit gives way from the far end, and around a match before the match itself.
    const shows = lines.flatMap((line, at) => {
      if (!isNear(at)) return isNear(at - 1) ? textLines(["…"]) : [];
      return { ...line, distance: shown.includes(at) ? 0 : at + 1 };
    });
    const count =
      matches.length > shown.length
        ? `${matches.length} matches, of which the first ${shown.length} follow`
        : `${matches.length} ${matches.length === 1 ? "match" : "matches"}`;
    return { action: `Searched the page for ${quoted(run.modelText(text), run.cut)}: ${count}`, shows };
  },
});
