import { z } from "zod";
import type { Line } from "../in-page/shapes";
import { renderLine } from "../run/observation";
import { defineBrowserTool } from "./browser-tool";
import { wholePage } from "./whole-page";

/** Leaves room in an observation for its head. */
const PART_CHARACTERS = 5000;

export const read = defineBrowserTool({
  name: "read",
  description: "Read a long page part by part, without scrolling.",
  input: { part: z.int().min(1).max(10_000) },
  async act({ part }, run) {
    const parts: Line[][] = [];
    let room = 0;
    for (const line of await wholePage(run)) {
      const length = renderLine(line, run.cut).length + 1;
      if (length > room) {
        parts.push([]);
        room = PART_CHARACTERS;
      }
      room -= length;
      parts.at(-1)?.push(line);
    }
    const n = Math.min(part, parts.length);
    return { action: `Read part ${n} of ${parts.length}`, shows: parts[n - 1] ?? [] };
  },
});
