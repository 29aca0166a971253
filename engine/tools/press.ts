import { z } from "zod";
import { defineBrowserTool } from "./browser-tool";
import { dialogInput, expectDialog, refSchema, tabTo } from "./handling";
import { named } from "./obstacles";

const KEY =
  /^((Control|Shift|Alt|Meta)\+){0,3}([ -~]|Enter|Tab|Escape|Space|Backspace|Delete|Home|End|Page(Up|Down)|Arrow(Up|Down|Left|Right)|F([1-9]|1[0-2]))$/;
/** The runs of a worker share one clipboard. */
const PASTE = /(Control|Meta)\+.*v$/i;

export const press = defineBrowserTool({
  name: "press",
  description: "Press a key: Enter, Tab, Escape, Space, ArrowDown, a character, or a chord such as Shift+Tab.",
  input: {
    key: z
      .string()
      .refine((key) => KEY.test(key), "Name a key such as Enter, Tab, Escape, ArrowDown, PageDown, a or Control+a.")
      .refine((key) => !PASTE.test(key), "Pasting is not available. Use fill."),
    ref: refSchema.optional().describe("First press Tab until this control has the focus"),
    ...dialogInput,
  },
  async act({ key, ref, ...dialog }, run) {
    const reached = ref ? await tabTo(run, ref) : undefined;
    expectDialog(run, dialog);
    await run.session.tab.press(key);
    if (!reached) return { action: `Pressed ${key}` };
    return {
      action: `Pressed ${key} on ${named(reached.control, run)}, ${reached.presses} presses of Tab away`,
      control: reached.control,
    };
  },
});
