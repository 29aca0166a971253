import { z } from "zod";
import { confirmSchema, defineBrowserTool } from "./browser-tool";

const KEY =
  /^((Control|Shift|Alt|Meta)\+){0,3}([ -~]|Enter|Tab|Escape|Space|Backspace|Delete|Home|End|Page(Up|Down)|Arrow(Up|Down|Left|Right)|F([1-9]|1[0-2]))$/;
/** The runs of a worker share one clipboard. */
const PASTE = /(Control|Meta)\+.*v$/i;

export const press = defineBrowserTool({
  name: "press",
  description:
    "Press a key where the focus is: Enter, Tab, Escape, Space, ArrowDown, a character, or a chord such as Shift+Tab.",
  input: {
    key: z
      .string()
      .refine((key) => KEY.test(key), "Name a key such as Enter, Tab, Escape, ArrowDown, PageDown, a or Control+a.")
      .refine((key) => !PASTE.test(key), "Pasting is not available. Use fill."),
    confirm: confirmSchema,
  },
  async act({ key, confirm = false }, run) {
    run.session.acceptsConfirm = confirm;
    await run.session.tab.press(key);
    return { action: `Pressed ${key}` };
  },
});
