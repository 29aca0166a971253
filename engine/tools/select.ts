import { z } from "zod";
import type { Control } from "../in-page/shapes";
import { quoted } from "../run/observation";
import type { Run } from "../run/run";
import { defineBrowserTool } from "./browser-tool";
import { enterText, entryFor } from "./entering";
import { clickOn, hasPointer, refSchema, tabTo } from "./handling";
import { named, unobstructed } from "./obstacles";

const OPTION_ROLES = /^(option|menuitem|menuitemradio|menuitemcheckbox|clickable)$/;

/** A select that the page draws itself: open it, type into it if that is what lists its options, and click the option. */
async function chooseFromCustom(run: Run, ref: string, option: string): Promise<Control> {
  const before = new Set(run.steps.at(-1)?.sight.view.lines.map((line) => line.ref));
  const wanted = run.placeholders.reveal(option).trim().toLowerCase();
  const listed = async (): Promise<{ ref?: string; text: string }[]> =>
    (await run.session.look()).view.lines.filter(
      (line) => OPTION_ROLES.test(line.role ?? "") && (line.role === "option" || !before.has(line.ref)),
    );
  const isWanted = ({ text }: { text: string }): boolean => text.toLowerCase() === wanted;

  const control = await clickOn(run, ref);
  let options = await listed();
  if (!options.some(isWanted) && /^(combobox|textbox|searchbox)$/.test(control.role)) {
    options = await enterText(run, ref, option, "replace").then(listed, () => options);
  }
  const chosen = options.find(isWanted)?.ref;
  if (!chosen)
    return unobstructed(
      { obstacle: "no-such-option", control, about: options.map(({ text }) => text).join(" | ") || "none that show" },
      run,
    );
  await clickOn(run, chosen);
  return control;
}

export const select = defineBrowserTool({
  name: "select",
  description: "Choose an option of a select or a drop-down, by its label.",
  input: { ref: refSchema, option: z.string().max(1000) },
  async act({ ref, option }, run) {
    const entry = await entryFor(run, ref, option);
    if (!entry.byPointer) await tabTo(run, ref);
    const answer = await (await run.session.tab.frameOf(ref)).ask("choose", ref, entry);
    const isCustom = "obstacle" in answer && answer.obstacle === "not-a-select" && hasPointer(run);
    const control = isCustom ? await chooseFromCustom(run, ref, option) : unobstructed(answer, run).control;
    return { action: `Chose ${quoted(run.modelText(option), run.cut)} in ${named(control, run)}`, control };
  },
});
