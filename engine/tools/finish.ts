import { z } from "zod";
import { shorten } from "@/lib/text/shorten";
import { defineTool } from "./tool";

export const finish = defineTool({
  name: "finish",
  description: "End the run, once the goal is met or you would give up. Report your findings first.",
  input: z.object({ goalMet: z.boolean(), summary: z.string().describe("What happened, in a few sentences") }),
  async handle({ goalMet, summary }, run) {
    const message = goalMet
      ? "The persona finished, and says that it met its goal."
      : "The persona finished, and says that it did not meet its goal.";
    return {
      kind: "finished",
      end: {
        outcome: "completed",
        message,
        goalMet,
        summary: shorten(run.placeholders.hide(run.modelText(summary)), 2000),
      },
    };
  },
});
