import { z } from "zod";
import { stepSchema } from "@/lib/domain/record";
import { shorten } from "@/lib/text/shorten";
import type { Run } from "../run/run";
import { type Acted, defineTool, type Tool } from "./tool";

export const refSchema = z
  .string()
  .trim()
  .regex(/^@?e\d{1,9}$/, "Give a ref such as e12.")
  .transform((ref) => ref.replace("@", ""));

export const confirmSchema = z.boolean().optional().describe("Accept a confirmation dialog that this raises");

const noteSchema = z.string().optional().describe("What you noticed and intend, briefly. Kept when the page is not");

type Definition<Shape extends z.ZodRawShape> = {
  name: string;
  description: string;
  input: Shape;
  /** Inputs that stay out of the record until the tool has seen that they are harmless. */
  unrecorded?: Record<string, string>;
  act(input: z.output<z.ZodObject<Shape>>, run: Run): Promise<Acted>;
};

/** A tool whose every call is the run's next step. */
export function defineBrowserTool<Shape extends z.ZodRawShape>({
  input,
  act,
  unrecorded,
  ...tool
}: Definition<Shape>): Tool {
  return defineTool({
    ...tool,
    isStep: true,
    input: z.object({ ...input, note: noteSchema }),
    async handle(parsed, run) {
      const { note = "", ...given } = stepSchema.shape.input.parse(parsed);
      const recorded = Object.entries(given).map(([name, value]) => [
        name,
        typeof value === "string" ? run.modelText(value) : value,
      ]);
      const step = await run.step({
        tool: tool.name,
        input: { ...Object.fromEntries(recorded), ...unrecorded },
        thought: shorten(run.modelText(String(note)), 600),
        act: () => act(given as z.output<z.ZodObject<Shape>>, run),
      });
      return { kind: "step", step };
    },
  });
}
