import { GENERATED_PASSWORD } from "@/lib/domain/tokens";
import { oneLine } from "@/lib/text/shorten";
import { quoted } from "../run/observation";
import type { Run } from "../run/run";
import { hasToken } from "../secrets/secrets";
import { hasPointer, tabTo } from "./handling";
import { named, unobstructed } from "./obstacles";
import type { Acted } from "./tool";

/** A driver's text as the page is to get it: placeholders and tokens become their values, if the frame may have them. */
export async function entryFor(
  run: Run,
  ref: string,
  text: string,
): Promise<{ value: string; byPointer: boolean; shownAs?: string }> {
  const frame = await run.session.tab.frameOf(ref);
  const revealed = run.placeholders.reveal(text);
  const byPointer = hasPointer(run);
  if (!hasToken(revealed)) return { value: revealed, byPointer };
  const origin = await frame.ask("originOf", ref);
  if (origin === undefined) return unobstructed({ obstacle: "gone" }, run);
  return { value: run.secrets.resolve(revealed, origin), byPointer, shownAs: text };
}

/** Until the field is known, plain text might be a password. A token is safe to record. */
export function withoutPlainText<Input extends { text: string }>(input: Input): Input {
  return hasToken(input.text) ? input : { ...input, text: "(not recorded)" };
}

/** Puts text in a field with real input, and reads the field back. */
export async function enterText(run: Run, ref: string, text: string, how: "replace" | "keys"): Promise<Acted> {
  const { tab } = run.session;
  const frame = await tab.frameOf(ref);
  const entry = await entryFor(run, ref, text);
  if (!entry.byPointer) await tabTo(run, ref);
  const { control, isPassword, needsTyping } = unobstructed(
    await frame.ask("focusField", ref, { ...entry, appends: how === "keys" }),
    run,
  );
  const isMadeUpPassword = isPassword && !entry.shownAs && text !== "";
  if (isMadeUpPassword) run.secrets.notePassword(entry.value);

  if (needsTyping && entry.shownAs) {
    if (!(await frame.ask("insertSecret", ref, entry.value))) unobstructed({ obstacle: "not-a-field", control }, run);
  } else if (needsTyping) {
    await (how === "keys" ? tab.typeKeys(entry.value) : tab.type(entry.value));
  }

  const recorded = isMadeUpPassword ? GENERATED_PASSWORD : text;
  const holds = isPassword || entry.shownAs ? undefined : await frame.ask("heldValue", ref).catch(() => undefined);
  const differs = holds !== undefined && oneLine(holds) !== oneLine(run.mask.text(entry.value));
  const shown = quoted(run.modelText(recorded), run.cut);
  const done =
    how === "keys" ? `Typed ${shown} in ${named(control, run)}` : `Filled ${named(control, run)} with ${shown}`;
  return {
    action: differs ? `${done}, which now holds ${quoted(holds, run.cut)}` : done,
    control,
    recordedInput: { ref, text: recorded },
  };
}
