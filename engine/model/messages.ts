import type Anthropic from "@anthropic-ai/sdk";
import { zodOutputFormat } from "@anthropic-ai/sdk/helpers/zod";
import { z } from "zod";
import { NO_USAGE } from "@/lib/domain/record";
import type { Answer, Part, Question, Turn } from "./model";
import { costOf } from "./prices";

const CACHED = { cache_control: { type: "ephemeral" } } as const;

function image(jpeg: Buffer): Anthropic.ImageBlockParam {
  return { type: "image", source: { type: "base64", media_type: "image/jpeg", data: jpeg.toString("base64") } };
}

function block(part: Part, isLast: boolean): Anthropic.ContentBlockParam {
  const cache = isLast || (part.type === "text" && part.cache) ? CACHED : {};
  if (part.type === "image") return { ...image(part.jpeg), ...cache };
  const text = { type: "text", text: part.text } as const;
  if (part.type === "text") return { ...text, ...cache };
  // An error result may hold text only.
  const content = part.jpeg && !part.isError ? [text, image(part.jpeg)] : [text];
  return { type: "tool_result", tool_use_id: part.callId, content, ...(part.isError && { is_error: true }), ...cache };
}

function message(turn: Turn, isLast: boolean): Anthropic.MessageParam {
  if (turn.role === "assistant")
    return { role: "assistant", content: turn.answer.blocks as Anthropic.ContentBlockParam[] };
  return {
    role: "user",
    content: turn.parts.map((part, index) => block(part, isLast && index === turn.parts.length - 1)),
  };
}

const inputSchemas = new WeakMap<z.ZodObject, Anthropic.Tool.InputSchema>();

function inputSchema(input: z.ZodObject): Anthropic.Tool.InputSchema {
  const schema = inputSchemas.get(input) ?? {
    ...z.toJSONSchema(input, { io: "input" }),
    $schema: undefined,
    type: "object" as const,
  };
  inputSchemas.set(input, schema);
  return schema;
}

export function requestBody({
  system,
  tools,
  turns,
  answerSchema,
}: Question): Pick<Anthropic.MessageCreateParams, "system" | "tools" | "messages" | "output_config"> {
  return {
    // A question with a structured answer is asked once, so writing it to the cache would only cost more.
    system: [{ type: "text", text: system, ...(!answerSchema && CACHED) }],
    ...(tools.length > 0 && {
      tools: tools.map(({ name, description, input }) => ({ name, description, input_schema: inputSchema(input) })),
    }),
    ...(answerSchema && { output_config: { format: zodOutputFormat(answerSchema) } }),
    messages: turns.map((turn, index) => message(turn, !answerSchema && index === turns.length - 1)),
  };
}

const count = z
  .int()
  .nonnegative()
  .nullish()
  .transform((tokens) => tokens ?? 0);
const textBlock = z.object({ type: z.literal("text"), text: z.string() });
const callBlock = z.object({ type: z.literal("tool_use"), id: z.string(), name: z.string(), input: z.unknown() });

/** A gateway may answer anything, so the SDK's types are checked. */
export const responseSchema = z.object({
  content: z.array(z.looseObject({ type: z.string() })),
  stop_reason: z.string().nullish(),
  usage: z.object({
    input_tokens: count,
    output_tokens: count,
    cache_read_input_tokens: count,
    cache_creation_input_tokens: count,
  }),
});

export function answerOf(
  { content, stop_reason: reason, usage }: z.output<typeof responseSchema>,
  modelId: string,
): Answer {
  const tokens = {
    inputTokens: usage.input_tokens,
    outputTokens: usage.output_tokens,
    cacheReadTokens: usage.cache_read_input_tokens,
    cacheWriteTokens: usage.cache_creation_input_tokens,
  };
  const isCutOff = ["max_tokens", "model_context_window_exceeded", "schema_enforcement_failed"].includes(reason ?? "");
  return {
    stop: reason === "refusal" ? "refused" : isCutOff ? "cut_off" : "done",
    text: content.flatMap((item) => textBlock.safeParse(item).data?.text ?? []).join("\n"),
    calls: content.flatMap((item) => callBlock.safeParse(item).data ?? []),
    usage: { modelCalls: 1, ...tokens, costUsd: costOf(modelId, tokens) },
    // The API can return an empty text block, and refuses to be sent one.
    blocks: content.filter((item) => textBlock.safeParse(item).data?.text.trim() !== ""),
  };
}

/** Some providers filter with an HTTP error in place of a stop reason. */
export const FILTERED: Answer = {
  stop: "refused",
  text: "",
  calls: [],
  usage: { ...NO_USAGE, modelCalls: 1 },
  blocks: [],
};
