import { z } from "zod";
import { prompt } from "@/lib/text/prompt";
import { shorten } from "@/lib/text/shorten";
import { extractOf } from "../run/incidents";
import type { Run } from "../run/run";
import { click } from "./click";
import { fill } from "./fill";
import { finish } from "./finish";
import { look } from "./look";
import { press } from "./press";
import { reportFinding } from "./report-finding";
import { scroll } from "./scroll";
import { select } from "./select";
import type { Tool, ToolResult } from "./tool";
import { visit } from "./visit";
import { wait } from "./wait";

export const TOOLS: Tool[] = [look, visit, click, fill, select, press, scroll, wait, reportFinding, finish];

export function toolNamed(name: string): Tool | undefined {
  return TOOLS.find((tool) => tool.name === name);
}

/** The one way in which any driver acts. A malformed call takes no step, and goes back as an error. */
export async function callTool(run: Run, name: string, input: unknown): Promise<ToolResult> {
  const result = toolNamed(name)?.call(input, run) ?? `There is no tool named ${name}.`;
  if (result instanceof Promise) return result;
  const fault = shorten(
    run.modelText(typeof result === "string" ? result : `${name}: ${z.prettifyError(result)}`),
    1000,
  );
  const detail = "A tool call was malformed, and went back to the driver as an error.";
  run.recorder.event({ kind: "malformed_call", step: run.currentStep, detail, untrustedExtract: extractOf(fault) });
  return {
    kind: "reply",
    isError: true,
    text: prompt`That call was not valid, and nothing was done. Correct it and call again.\n${run.fence.wrap(fault)}`,
  };
}
