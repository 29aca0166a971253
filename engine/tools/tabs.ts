import { z } from "zod";
import { prompt } from "@/lib/text/prompt";
import { defineBrowserTool, textLines } from "./browser-tool";
import { ToolRefusal } from "./tool";

export const tabs = defineBrowserTool({
  name: "tabs",
  description: "List the open tabs, switch to one, or close one. A new tab is followed by itself.",
  input: {
    action: z.enum(["list", "switch", "close"]),
    tab: z.int().min(1).max(20).optional().describe("Its number; the current one by default"),
  },
  async act({ action, tab: n }, { session }) {
    if (action === "list") {
      const lines = session.tabs.map(
        (tab, at) => `Tab ${at + 1}${tab === session.tab ? " (current)" : ""}: ${tab.address}`,
      );
      return { action: "Listed the tabs", shows: textLines(lines) };
    }
    const tab = n ? session.tabs[n - 1] : session.tab;
    if (!tab || (action === "close" && session.tabs.length === 1)) {
      throw new ToolRefusal(
        { action: "Not done: no such tab, or the only one" },
        prompt`Open tabs: ${session.tabs.length}. The last one stays open.`,
      );
    }
    await (action === "close" ? tab.close() : session.switchTo(tab));
    return { action: action === "close" ? "Closed a tab" : `Switched to tab ${session.tabs.indexOf(tab) + 1}` };
  },
});
