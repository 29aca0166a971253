import { z } from "zod";
import { defineBrowserTool, refSchema } from "./browser-tool";

export const scroll = defineBrowserTool({
  name: "scroll",
  description:
    "Scroll the page, or the box around a control, to read what an observation left out. Clicking needs no scrolling.",
  input: {
    direction: z.enum(["down", "up"]),
    screens: z.number().min(0.5).max(200).optional().describe("2 by default"),
    ref: refSchema.optional(),
  },
  async act({ direction, screens = 2, ref }, run) {
    const moved = await run.session.tab.ask("scroll", direction === "down" ? screens : -screens, ref ?? "");
    return { action: moved ? `Scrolled ${direction}` : `Could not scroll further ${direction}` };
  },
});
