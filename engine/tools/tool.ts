import type { z } from "zod";
import type { RunEnd, RunSettings, Step } from "@/lib/domain/record";
import type { PromptText } from "@/lib/text/prompt";
import type { Control, Line } from "../in-page/shapes";
import type { Run } from "../run/run";
import type { TakenStep } from "../run/taken-step";

/** What a browser tool did. `action` may hold page text. */
export type Acted = {
  action: string;
  control?: Control;
  failed?: boolean;
  recordedInput?: Step["input"];
  /** What the observation lists in place of the page. */
  shows?: Line[];
};

/** A browser tool did not act. It is a step all the same, and the driver is told why. */
export class ToolRefusal extends Error implements Acted {
  readonly failed = true;
  readonly action: string;
  readonly control?: Control;

  constructor(
    acted: Acted,
    readonly advice: PromptText,
    /** False when the page itself is in the way, which a persona may report. */
    readonly isWalkons = true,
  ) {
    super("The tool did not act.");
    this.action = acted.action;
    this.control = acted.control;
  }
}

export type ToolResult =
  | { kind: "step"; step: TakenStep }
  /** `echo` is what the driver should remember of the call, and may hold its own words. */
  | { kind: "reply"; text: PromptText; isError: boolean; echo?: string }
  | { kind: "finished"; end: RunEnd };

export type Tool = {
  name: string;
  description: string;
  input: z.ZodObject;
  /** Whether a call takes a step in the browser. */
  isStep: boolean;
  /** Whether a persona with these traits has the tool at all. */
  isOffered?(persona: RunSettings["persona"]): boolean;
  call(input: unknown, run: Run): Promise<ToolResult> | z.ZodError;
};

type Definition<Input extends z.ZodObject> = Pick<Tool, "name" | "description" | "isOffered"> & { input: Input };

export function defineTool<Input extends z.ZodObject>(
  definition: Definition<Input> & { isStep?: boolean; handle(input: z.output<Input>, run: Run): Promise<ToolResult> },
): Tool {
  const { handle, isStep = false, ...tool } = definition;
  return {
    ...tool,
    isStep,
    call(input, run) {
      const parsed = tool.input.safeParse(input);
      return parsed.success ? handle(parsed.data, run) : parsed.error;
    },
  };
}
