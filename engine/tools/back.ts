import { defineBrowserTool } from "./browser-tool";

export const back = defineBrowserTool({
  name: "back",
  description: "Go back to the previous page.",
  input: {},
  act: async (_input, run) => ({
    action: (await run.session.tab.back()) ? "Went back" : "There is no page to go back to",
  }),
});
