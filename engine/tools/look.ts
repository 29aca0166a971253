import { defineBrowserTool } from "./browser-tool";

export const look = defineBrowserTool({
  name: "look",
  description:
    "Read the page again, with a screenshot. Every other step reads the page too, so use this to judge how it looks.",
  input: {},
  act: async () => ({ action: "Looked at the page" }),
});
