import { z } from "zod";
import { quoted } from "../run/observation";
import { defineBrowserTool, refSchema } from "./browser-tool";
import { named, unobstructed } from "./obstacles";

const UNRECORDED = "(a password, not recorded)";

export const fill = defineBrowserTool({
  name: "fill",
  description:
    "Replace the text of a field. Placeholders such as {email:1} are typed as the values that they stand for.",
  input: { ref: refSchema, text: z.string().max(10_000) },
  async act({ ref, text }, run) {
    const { tab } = run.session;
    const value = run.placeholders.reveal(text);
    const { control, isPassword, needsTyping } = unobstructed(await tab.ask("focusField", ref, value), run);
    if (needsTyping) await tab.type(value);
    if (isPassword)
      return {
        action: `Filled ${named(control, run)} with ${UNRECORDED}`,
        control,
        recordedInput: { ref, text: UNRECORDED },
      };
    return { action: `Filled ${named(control, run)} with ${quoted(run.modelText(text), run.cut)}`, control };
  },
});
