import { z } from "zod";
import { defineBrowserTool } from "./browser-tool";
import { enterText, withoutPlainText } from "./entering";
import { refSchema } from "./handling";

export const fill = defineBrowserTool({
  name: "fill",
  description: "Replace the text of a field or an editor. Dates and times are 2027-01-31 and 14:30.",
  input: { ref: refSchema, text: z.string().max(10_000) },
  recordedAs: withoutPlainText,
  act: ({ ref, text }, run) => enterText(run, ref, text, "replace"),
});
