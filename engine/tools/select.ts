import { z } from "zod";
import { quoted } from "../run/observation";
import { defineBrowserTool, refSchema } from "./browser-tool";
import { named, unobstructed } from "./obstacles";

export const select = defineBrowserTool({
  name: "select",
  description: "Choose an option of a control that lists options=, by its label.",
  input: { ref: refSchema, option: z.string().max(1000) },
  async act({ ref, option }, run) {
    const { control } = unobstructed(await run.session.tab.ask("choose", ref, run.placeholders.reveal(option)), run);
    return { action: `Chose ${quoted(run.modelText(option), run.cut)} in ${named(control, run)}`, control };
  },
});
