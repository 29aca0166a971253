import { defineBrowserTool } from "./browser-tool";
import { aimAt, refFor, refOrTextSchema } from "./handling";
import { named } from "./obstacles";

export const hover = defineBrowserTool({
  name: "hover",
  description: "Rest the pointer on something, to show its menu or tooltip.",
  input: { ref: refOrTextSchema },
  isOffered: ({ input, device }) => input === "pointer" && device === "desktop",
  async act({ ref }, run) {
    const aim = await aimAt(run, await refFor(run, ref));
    await run.session.tab.hover(aim);
    return { action: `Hovered over ${named(aim.control, run)}`, control: aim.control };
  },
});
