import { defineBrowserTool } from "./browser-tool";
import { clickOn, dialogInput, expectDialog, refFor, refOrTextSchema } from "./handling";
import { named } from "./obstacles";

export const click = defineBrowserTool({
  name: "click",
  description: "Click a control. Give its ref without the @.",
  input: { ref: refOrTextSchema, ...dialogInput },
  isOffered: ({ input }) => input === "pointer",
  async act({ ref, ...dialog }, run) {
    expectDialog(run, dialog);
    const control = await clickOn(run, await refFor(run, ref));
    return { action: `Clicked ${named(control, run)}`, control };
  },
});
