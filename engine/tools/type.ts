import { z } from "zod";
import { defineBrowserTool } from "./browser-tool";
import { enterText, withoutPlainText } from "./entering";
import { refSchema } from "./handling";

export const type = defineBrowserTool({
  name: "type",
  description:
    "Type key by key after what a field holds, for fields that react to each key, such as suggestions and masks.",
  input: { ref: refSchema, text: z.string().min(1).max(500) },
  recordedAs: withoutPlainText,
  act: ({ ref, text }, run) => enterText(run, ref, text, "keys"),
});
