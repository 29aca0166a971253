import { z } from "zod";
import { defineBrowserTool } from "./browser-tool";
import { refSchema } from "./handling";

export const scroll = defineBrowserTool({
  name: "scroll",
  description:
    "Scroll the page, or a scrollbox, to read what an observation left out or to load more. Clicking needs no scrolling.",
  input: {
    direction: z.enum(["down", "up"]),
    screens: z.number().min(0.5).max(200).optional().describe("By default, to where the observation stopped"),
    ref: refSchema.optional(),
  },
  async act({ direction, screens, ref }, run) {
    const unreadFrom = direction === "down" && !screens && !ref ? run.steps.at(-1)?.unreadFrom : undefined;
    const down = { screens: screens ?? (ref ? 1 : 4), pixels: unreadFrom && Math.max(unreadFrom - 20, 40) };
    const moved = await (await run.session.tab.frameOf(ref ?? "")).ask(
      "scroll",
      direction === "down" ? down : { screens: -(screens ?? 1) },
      ref ?? "",
    );
    return { action: moved ? `Scrolled ${direction}` : `Could not scroll further ${direction}` };
  },
});
