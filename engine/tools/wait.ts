import { setTimeout } from "node:timers/promises";
import { z } from "zod";
import { defineBrowserTool } from "./browser-tool";

export const wait = defineBrowserTool({
  name: "wait",
  description: "Wait for something slow, 15 seconds at most. Each step already waits for the page to settle.",
  input: { seconds: z.number().min(0).max(15) },
  async act({ seconds }) {
    await setTimeout(seconds * 1000, undefined, { ref: false });
    return { action: `Waited ${seconds} s` };
  },
});
