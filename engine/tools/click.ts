import { confirmSchema, defineBrowserTool, refSchema } from "./browser-tool";
import { named, unobstructed } from "./obstacles";

export const click = defineBrowserTool({
  name: "click",
  description: "Click a control. Give its ref without the @.",
  input: { ref: refSchema, confirm: confirmSchema },
  async act({ ref, confirm = false }, run) {
    const { tab } = run.session;
    const { control, x, y } = unobstructed(await tab.ask("aim", ref), run);
    run.session.acceptsConfirm = confirm;
    await tab.click(x, y);
    return { action: `Clicked ${named(control, run)}`, control };
  },
});
