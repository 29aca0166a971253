import type { Message, TextBlock, ThinkingBlock, ToolUseBlock } from "@anthropic-ai/sdk/resources/messages";
import type { InputUsage } from "./prompt-cache";
import type { MessageReply, ReplyBlock } from "./replies";
import type { RequestBody } from "./request";
import { signThinking } from "./thinking";
import { estimateText } from "./tokens";

export type AnswerBlock = TextBlock | ThinkingBlock | ToolUseBlock;
export type Answer = Omit<Message, "content"> & { content: AnswerBlock[] };

function newId(prefix: string): string {
  return `${prefix}_${crypto.randomUUID().replaceAll("-", "")}`;
}

function completeBlock(block: ReplyBlock, body: RequestBody): AnswerBlock {
  switch (block.type) {
    case "text":
      return { ...block, citations: null };
    case "thinking":
      return { ...block, signature: signThinking(block.thinking, body) };
    case "tool_use":
      return { ...block, id: newId("toolu"), caller: { type: "direct" } };
  }
}

export function buildMessage({ blocks, stopReason }: MessageReply, body: RequestBody, input: InputUsage): Answer {
  return {
    id: newId("msg"),
    type: "message",
    role: "assistant",
    model: body.model,
    content: blocks.map((block) => completeBlock(block, body)),
    stop_reason: stopReason,
    stop_details: stopReason === "refusal" ? { type: "refusal", category: null, explanation: null } : null,
    stop_sequence: null,
    container: null,
    diagnostics: null,
    usage: {
      ...input,
      output_tokens: stopReason === "max_tokens" ? body.max_tokens : estimateText(JSON.stringify(blocks)),
      output_tokens_details: null,
      inference_geo: null,
      server_tool_use: null,
      service_tier: "standard",
      speed: null,
    },
  };
}
