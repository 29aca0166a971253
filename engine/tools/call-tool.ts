import { z } from "zod";
import { prompt } from "@/lib/text/prompt";
import { shorten } from "@/lib/text/shorten";
import { extractOf } from "../run/incidents";
import type { Run } from "../run/run";
import { back } from "./back";
import { checkAccessibility } from "./check-accessibility";
import { click } from "./click";
import { readConsole } from "./console";
import { drag } from "./drag";
import { evaluate } from "./evaluate";
import { fill } from "./fill";
import { find } from "./find";
import { finish } from "./finish";
import { hover } from "./hover";
import { look } from "./look";
import { network } from "./network";
import { press } from "./press";
import { read } from "./read";
import { reportFinding } from "./report-finding";
import { scroll } from "./scroll";
import { select } from "./select";
import { tabs } from "./tabs";
import type { Tool, ToolResult } from "./tool";
import { type } from "./type";
import { upload } from "./upload";
import { visit } from "./visit";
import { wait } from "./wait";

const TOOLS: Tool[] = [
  look,
  visit,
  click,
  fill,
  type,
  select,
  press,
  hover,
  drag,
  scroll,
  back,
  tabs,
  upload,
  find,
  read,
  readConsole,
  network,
  checkAccessibility,
  evaluate,
  wait,
  reportFinding,
  finish,
];

/** The tools that a persona has. Its prompt cannot add one. */
export function toolsOf({ settings: { persona } }: Run): Tool[] {
  return TOOLS.filter(
    ({ name, isOffered }) => (isOffered?.(persona) ?? true) && !persona.deniedTools.some((denied) => denied === name),
  );
}

export function toolNamed(run: Run, name: string): Tool | undefined {
  return toolsOf(run).find((tool) => tool.name === name);
}

/** The one way in which any driver acts. A malformed call takes no step, and goes back as an error. */
export async function callTool(run: Run, name: string, input: unknown): Promise<ToolResult> {
  const result = toolNamed(run, name)?.call(input, run) ?? `You have no tool named ${name}.`;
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
