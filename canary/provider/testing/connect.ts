import Anthropic from "@anthropic-ai/sdk";
import sharp from "sharp";
import { onTestFinished } from "vitest";
import type { Script } from "../script";
import { startProvider } from "../start-provider";

export const hello = { model: "claude-sonnet-5-6", max_tokens: 100, messages: [{ role: "user", content: "Hello" }] };

/** A stand-in that lasts for the test, and the real SDK pointed at it. */
export async function connect(script: Script) {
  const provider = await startProvider({ script });
  onTestFinished(() => provider.close());
  const client = new Anthropic({ baseURL: provider.url, apiKey: provider.apiKey, maxRetries: 0 });
  const send = (fields = {}, options = {}) => client.messages.create({ ...hello, ...fields }, options);
  return { provider, client, send };
}

export const user = (...content) => ({ role: "user", content });
export const assistant = (...content) => ({ role: "assistant", content });
export const text = (text, fields = {}) => ({ type: "text", text, ...fields });
export const use = (id) => ({ type: "tool_use", id, name: "look", input: {} });
export const result = (id, fields = {}) => ({ type: "tool_result", tool_use_id: id, content: "Done", ...fields });
export const mark = { cache_control: { type: "ephemeral" } };

export async function png(width, height, source = {}) {
  const bytes = await sharp({ create: { width, height, channels: 3, background: "white" } })
    .png()
    .toBuffer();
  return {
    type: "image",
    source: { type: "base64", media_type: "image/png", data: bytes.toString("base64"), ...source },
  };
}
