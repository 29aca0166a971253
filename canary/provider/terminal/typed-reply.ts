import { z } from "zod";
import { call, type MessageReply, say } from "../replies";
import type { Tool } from "../request";

export const HOW_TO_ANSWER = `Answer with a tool call, such as: click {"ref": "e3"}
End a line with & to add another call to the same turn. "say <text>" answers in words.`;

/** Reads `click {"ref": "e3"}` or `say Hello`. A string says what is wrong with the line. */
export function readReply(line: string, tools: Tool[]): MessageReply | string {
  const [, name, rest = ""] = /^(\w*)\s*(.*)$/s.exec(line.trim()) ?? [];
  if (name === "say") return rest ? say(rest) : "Give the text to say.";
  const tool = tools.find((each) => each.name === name);
  if (!tool) return `There is no tool "${name}". Use one of: ${[...tools.map((each) => each.name), "say"].join(", ")}.`;
  let input: unknown;
  try {
    input = JSON.parse(rest || "{}");
  } catch (error) {
    return `The input is not JSON (${error}).`;
  }
  const { error } = z.fromJSONSchema(tool.input_schema).safeParse(input);
  return error ? z.prettifyError(error) : call(tool.name, input);
}
