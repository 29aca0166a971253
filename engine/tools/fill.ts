import { z } from "zod";
import { quoted } from "../run/observation";
import { defineBrowserTool, refSchema } from "./browser-tool";
import { named, unobstructed } from "./obstacles";

export const fill = defineBrowserTool({
  name: "fill",
  description:
    "Replace the text of a field. Placeholders such as {email:1} are typed as the values that they stand for.",
  input: { ref: refSchema, text: z.string().max(10_000) },
  unrecorded: { text: "(not recorded)" },
  async act({ ref, text }, run) {
    const { tab } = run.session;
    const value = run.placeholders.reveal(text);
    const { control, isPassword, needsTyping } = unobstructed(await tab.ask("focusField", ref, value), run);
    if (needsTyping) await tab.type(value);
    if (isPassword) return { action: `Filled ${named(control, run)} with a password`, control };
    const typed = run.modelText(text);
    return {
      action: `Filled ${named(control, run)} with ${quoted(typed, run.cut)}`,
      control,
      recordedInput: { ref, text: typed },
    };
  },
});
