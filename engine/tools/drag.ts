import { defineBrowserTool } from "./browser-tool";
import { aimAt, refFor, refOrTextSchema } from "./handling";
import { named } from "./obstacles";

/** Drag libraries ignore a pointer that jumps. */
const MOVES = 8;

export const drag = defineBrowserTool({
  name: "drag",
  description: "Drag something and drop it on something else.",
  input: { ref: refOrTextSchema, to: refOrTextSchema },
  isOffered: ({ input }) => input === "pointer",
  async act({ ref, to }, run) {
    const { tab } = run.session;
    const [from, onto] = [await refFor(run, ref), await refFor(run, to)];
    // Known to be reachable before anything is picked up.
    await aimAt(run, onto);
    // Moving the pointer can close a menu and shift the page, so it is aimed twice.
    await tab.hover(await aimAt(run, from));
    const start = await aimAt(run, from);
    await tab.hover(start);
    await tab.holdButton(true);
    try {
      const end = await aimAt(run, onto);
      await tab.hover(end, MOVES);
      return { action: `Dragged ${named(start.control, run)} to ${named(end.control, run)}`, control: start.control };
    } finally {
      await tab.holdButton(false);
    }
  },
});
