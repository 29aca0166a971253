import type { Line } from "../in-page/shapes";
import type { Run } from "../run/run";

/** Short enough to be shown uncut. */
const LONGEST_LINE = 1500;

/** Every line of the page, long ones in pieces. They are masked already, so searching them can tell nothing of a secret. */
export async function wholePage(run: Run): Promise<Line[]> {
  const { lines, privateTexts } = await run.session.read(true);
  for (const text of privateTexts) run.placeholders.remember(text);
  return lines.flatMap((line) => {
    const flat = { ...line, distance: 0, top: 0 };
    if (line.kind !== "text" || line.text.length <= LONGEST_LINE) return flat;
    // Hidden before it is cut, since half a card number would no longer be found.
    const pieces =
      run.placeholders.hide(line.text).match(new RegExp(`.{1,${LONGEST_LINE}}(?: |$)|.{${LONGEST_LINE}}`, "gsu")) ?? [];
    return pieces.map((text) => ({ ...flat, text: text.trim() }));
  });
}
