import { setImmediate } from "node:timers/promises";
import type { Line } from "../in-page/shapes";
import type { Run } from "../run/run";

/** Short enough to be shown uncut. */
const LONGEST_LINE = 1500;
const PIECE = new RegExp(`.{1,${LONGEST_LINE}}(?: |$)|.{${LONGEST_LINE}}`, "gsu");

/** Every line of the page, long ones in pieces. They are masked already, so searching them can tell nothing of a secret. */
export async function wholePage(run: Run): Promise<Line[]> {
  const { lines, privateTexts } = await run.session.read(true);
  for (const text of privateTexts) run.placeholders.remember(text);
  const pieces: Line[] = [];
  for (const line of lines) {
    const flat = { ...line, distance: 0, top: 0 };
    if (line.kind !== "text" || line.text.length <= LONGEST_LINE) {
      pieces.push(flat);
      continue;
    }
    // Hidden before it is cut, since half a card number would no longer be found. That is slow, so other runs get a turn.
    pieces.push(
      ...(run.placeholders.hide(line.text).match(PIECE) ?? []).map((text) => ({ ...flat, text: text.trim() })),
    );
    await setImmediate();
  }
  return pieces;
}
