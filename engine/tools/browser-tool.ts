import { z } from "zod";
import { stepSchema } from "@/lib/domain/record";
import type { Line } from "../in-page/shapes";
import type { Run } from "../run/run";
import { type Acted, defineTool, type Tool } from "./tool";

const noteSchema = z.string().optional().describe("Brief note to self");

type Definition<Shape extends z.ZodRawShape> = Pick<Tool, "name" | "description" | "isOffered"> & {
  input: Shape;
  /** The input as it is recorded if the tool does not get as far as saying otherwise. */
  recordedAs?(input: z.output<z.ZodObject<Shape>>): z.output<z.ZodObject<Shape>>;
  act(input: z.output<z.ZodObject<Shape>>, run: Run): Promise<Acted>;
};

/** A tool whose every call is the run's next step. */
export function defineBrowserTool<Shape extends z.ZodRawShape>({
  input,
  act,
  recordedAs = (given) => given,
  ...tool
}: Definition<Shape>): Tool {
  return defineTool({
    ...tool,
    isStep: true,
    input: z.object({ ...input, note: noteSchema }),
    async handle(parsed, run) {
      const { note = "", ...rest } = stepSchema.shape.input.parse(parsed);
      const given = rest as z.output<z.ZodObject<Shape>>;
      const recorded = stepSchema.shape.input.parse(recordedAs(given));
      return {
        kind: "step",
        step: await run.step({ tool: tool.name, input: recorded, thought: String(note), act: () => act(given, run) }),
      };
    },
  });
}

/** Masked text as the lines of an observation, for a tool that shows something other than the page. */
export function textLines(texts: string[]): Line[] {
  return texts.map((text) => ({ kind: "text", text, states: [], distance: 0, top: 0 }));
}
