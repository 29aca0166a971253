import type { RawContentBlockDelta, RawMessageStreamEvent } from "@anthropic-ai/sdk/resources/messages";
import type { Answer, AnswerBlock } from "./message";

function pieces(text: string): string[] {
  return text.match(/.{1,24}/gsu) ?? [];
}

function splitBlock(block: AnswerBlock): { start: AnswerBlock; deltas: RawContentBlockDelta[] } {
  switch (block.type) {
    case "text":
      return {
        start: { ...block, text: "" },
        deltas: pieces(block.text).map((text) => ({ type: "text_delta", text })),
      };
    case "thinking":
      return {
        start: { ...block, thinking: "", signature: "" },
        deltas: [
          ...pieces(block.thinking).map((thinking) => ({ type: "thinking_delta" as const, thinking })),
          { type: "signature_delta", signature: block.signature },
        ],
      };
    case "tool_use":
      return {
        start: { ...block, input: {} },
        deltas: pieces(JSON.stringify(block.input)).map((partial_json) => ({ type: "input_json_delta", partial_json })),
      };
  }
}

function* eventsOf(message: Answer): Generator<RawMessageStreamEvent> {
  const { container, stop_details, stop_reason, stop_sequence, usage } = message;
  yield {
    type: "message_start",
    message: { ...message, content: [], stop_reason: null, stop_details: null, usage: { ...usage, output_tokens: 1 } },
  };
  for (const [index, block] of message.content.entries()) {
    const { start, deltas } = splitBlock(block);
    yield { type: "content_block_start", index, content_block: start };
    for (const delta of deltas) yield { type: "content_block_delta", index, delta };
    yield { type: "content_block_stop", index };
  }
  yield { type: "message_delta", delta: { container, stop_details, stop_reason, stop_sequence }, usage };
  yield { type: "message_stop" };
}

/** The message as server-sent events. */
export function streamResponse(message: Answer): Response {
  const events = [...eventsOf(message)].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
  return new Response(events.join(""), { headers: { "content-type": "text/event-stream" } });
}
