import { defineBrowserTool, textLines } from "./browser-tool";

const MOST_LINES = 30;

export const readConsole = defineBrowserTool({
  name: "console",
  description: "Read the browser console's latest lines.",
  input: {},
  async act(_input, run) {
    const lines = run.reader.consoleLines.slice(-MOST_LINES).map((line) => run.cut(line, 200));
    return { action: lines.length > 0 ? "Read the console" : "The console is empty", shows: textLines(lines) };
  },
});
