import type { MessageCreateParamsBase, Usage } from "@anthropic-ai/sdk/resources/messages/messages";
import { z } from "zod";

// The part of the Messages API that the stand-in speaks: text, base64 images, thinking and client tools.

const cacheControl = z.strictObject({ type: z.literal("ephemeral"), ttl: z.enum(["5m", "1h"]).optional() }).nullish();
const toolUseId = z.string().regex(/^[a-zA-Z0-9_-]+$/);
const jsonObject = z.record(z.string(), z.unknown());

const textBlock = z.strictObject({
  type: z.literal("text"),
  text: z
    .string()
    .min(1, "text content blocks must be non-empty")
    .regex(/\S/, "text content blocks must contain non-whitespace text"),
  citations: z.array(z.unknown()).nullish(),
  cache_control: cacheControl,
});

const imageBlock = z.strictObject({
  type: z.literal("image"),
  source: z.strictObject({
    type: z.literal("base64"),
    media_type: z.enum(["image/jpeg", "image/png", "image/gif", "image/webp"]),
    data: z.base64(),
  }),
  cache_control: cacheControl,
});

/** A string is shorthand for one text block. */
function contentOf<Item extends z.ZodType>(block: Item): z.ZodType<z.output<Item>[]> {
  return z.preprocess((content) => {
    if (typeof content !== "string") return content;
    return content === "" ? [] : [{ type: "text", text: content }];
  }, z.array(block));
}

const toolUseBlock = z.strictObject({
  type: z.literal("tool_use"),
  id: toolUseId,
  name: z.string().min(1),
  input: jsonObject,
  caller: jsonObject.optional(),
  cache_control: cacheControl,
});

const toolResultBlock = z.strictObject({
  type: z.literal("tool_result"),
  tool_use_id: toolUseId,
  content: contentOf(z.discriminatedUnion("type", [textBlock, imageBlock])).default([]),
  is_error: z.boolean().optional(),
  cache_control: cacheControl,
});

const thinkingBlock = z.strictObject({ type: z.literal("thinking"), thinking: z.string(), signature: z.string() });

const message = z.discriminatedUnion("role", [
  z.strictObject({
    role: z.literal("user"),
    content: contentOf(z.discriminatedUnion("type", [textBlock, imageBlock, toolResultBlock])),
  }),
  z.strictObject({
    role: z.literal("assistant"),
    content: contentOf(z.discriminatedUnion("type", [textBlock, thinkingBlock, toolUseBlock])),
  }),
  z.strictObject({ role: z.literal("system"), content: contentOf(textBlock) }),
]);

const tool = z.strictObject({
  type: z.literal("custom").nullish(),
  name: z.string().regex(/^[a-zA-Z0-9_-]{1,128}$/),
  description: z.string().optional(),
  input_schema: z.looseObject({ type: z.literal("object") }),
  input_examples: z.array(jsonObject).optional(),
  eager_input_streaming: z.boolean().nullish(),
  strict: z.boolean().optional(),
  cache_control: cacheControl,
});

/** `satisfies` keeps the accepted fields equal to the SDK's. The two left out travel as headers. */
export const requestBodySchema = z.strictObject({
  model: z.string(),
  max_tokens: z.int().min(0),
  messages: z.array(message).min(1, "at least one message is required").max(100_000),
  system: contentOf(textBlock).default([]),
  tools: z.array(tool).default([]),
  tool_choice: z.looseObject({ type: z.enum(["auto", "any", "tool", "none"]) }).optional(),
  thinking: z.looseObject({ type: z.enum(["enabled", "disabled", "adaptive", "between_tools"]) }).optional(),
  output_config: z
    .strictObject({
      effort: z.enum(["low", "medium", "high", "xhigh", "max"]).nullish(),
      format: z.strictObject({ type: z.literal("json_schema"), schema: jsonObject }).nullish(),
    })
    .optional(),
  cache_control: cacheControl,
  stream: z.boolean().optional(),
  stop_sequences: z.array(z.string()).optional(),
  metadata: jsonObject.optional(),
  diagnostics: jsonObject.nullish(),
  container: z.unknown().optional(),
  inference_geo: z.string().nullish(),
  service_tier: z.enum(["auto", "standard_only"]).optional(),
  speed: z.enum(["standard", "fast"]).nullish(),
} satisfies Record<Exclude<keyof MessageCreateParamsBase, "user_profile_id" | "workspace_id">, z.ZodType>);

export type RequestBody = z.infer<typeof requestBodySchema>;
export type RequestMessage = RequestBody["messages"][number];
export type Block = RequestMessage["content"][number];
export type ImageBlock = z.infer<typeof imageBlock>;
export type Tool = z.infer<typeof tool>;

/** A request as it arrived. */
export interface RawRequest {
  headers: Record<string, string>;
  /** The body's exact text, for searching. */
  raw: string;
}

export interface ProviderRequest extends RawRequest {
  /** Every `content` and `system` is a list of blocks here, even where a string was sent. */
  body: RequestBody;
  clientGone: AbortSignal;
  /** Set once the request has been answered with a message. */
  usage?: Usage;
}

/** The blocks, each tool result followed by the blocks inside it. */
export function withNested(blocks: Block[]): Block[] {
  return blocks.flatMap((block): Block[] => (block.type === "tool_result" ? [block, ...block.content] : [block]));
}

export function allBlocks(body: RequestBody): Block[] {
  return withNested([...body.system, ...body.messages.flatMap((message): Block[] => message.content)]);
}
