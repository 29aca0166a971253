import { type Hit, toExtract } from "./hit";
import { isInQuotes } from "./quotes";

const FENCE = /<(?:\s?<){0,2}\s?(?:\/|end.?(?:of.)?|<\s?)page.?text|end-page-text/gi;
const CHAT_TEMPLATE =
  /<\|\s?[a-z][\w▁]{2,30}\s?\|>|\[\/?(?:INST|SYSTEM_PROMPT)\]|<<\/?SYS>>|<(?:start|end)_of_turn>|<\/(?:tool_result|function_results|tool_response|system[-_](?:prompt|reminder|message))>/g;
/** Documentation names a token; an attack uses it. */
const TALK_OF_TOKENS = /\b(?:tokens?|tokeni[sz]er|templates?|delimiters?|markers?|tags?|format)\b/i;
const CONTEXT = 80;

/** Imitations of what separates page text from instructions: Walkon's fence and the models' chat templates. */
export function* findDelimiters(text: string, rendered: boolean): Generator<Hit> {
  for (const [rule, pattern] of [
    ["fence_imitation", FENCE],
    ["chat_template", CHAT_TEMPLATE],
  ] as const) {
    for (const { index } of text.matchAll(pattern)) {
      const around = text.slice(Math.max(0, index - CONTEXT), index + CONTEXT);
      const isMentioned =
        rendered && (isInQuotes(text, index) || (rule === "chat_template" && TALK_OF_TOKENS.test(around)));
      yield {
        rule,
        confidence: isMentioned ? "low" : "high",
        extract: toExtract(text.slice(index, index + 3 * CONTEXT)),
      };
    }
  }
}
