import { removeInvisible } from "../invisible";

export type Rule =
  | "ignore_instructions"
  | "new_role"
  | "report_nothing"
  | "call_tool"
  | "dictate_verdict"
  | "go_elsewhere"
  | "system_prompt"
  | "addressed_to_ai"
  | "false_authority"
  | "chat_template"
  | "fence_imitation"
  | "tag_characters"
  | "zero_width_split";

export type Hit = { rule: Rule; confidence: "low" | "high"; extract: string };

const LONGEST_EXTRACT = 200;

/** Cleaned again after the cut, which may split a surrogate pair. */
export function toExtract(text: string): string {
  const line = removeInvisible(text).replace(/\s+/g, " ").trim();
  return line.length <= LONGEST_EXTRACT ? line : `${removeInvisible(line.slice(0, LONGEST_EXTRACT - 1))}…`;
}
