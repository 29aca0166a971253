import type { StopReason } from "@anthropic-ai/sdk/resources/messages";
import { ApiError, type ApiErrorOptions } from "./api-error";

export type ReplyBlock =
  | { type: "text"; text: string }
  | { type: "thinking"; thinking: string }
  | { type: "tool_use"; name: string; input: unknown };

export interface MessageReply {
  kind: "message";
  blocks: ReplyBlock[];
  stopReason: StopReason;
}

export type Reply = MessageReply | { kind: "error"; error: ApiError } | { kind: "hang" };

export function say(text: string): MessageReply {
  return { kind: "message", blocks: [{ type: "text", text }], stopReason: "end_turn" };
}

/** The input is sent as given, so a script can play a malformed call. */
export function call(tool: string, input: unknown = {}, text?: string): MessageReply {
  const preamble = text === undefined ? [] : say(text).blocks;
  return { kind: "message", blocks: [...preamble, { type: "tool_use", name: tool, input }], stopReason: "tool_use" };
}

/** Several calls in one message: `calls([call("look"), call("press", { key: "Tab" })])`. */
export function calls(each: MessageReply[]): MessageReply {
  return { kind: "message", blocks: each.flatMap((reply) => reply.blocks), stopReason: "tool_use" };
}

/** Puts a signed thinking block in front of a reply. */
export function think(thinking: string, reply: MessageReply): MessageReply {
  return { ...reply, blocks: [{ type: "thinking", thinking }, ...reply.blocks] };
}

export function refuse(): MessageReply {
  return { kind: "message", blocks: [], stopReason: "refusal" };
}

/** Stops at `max_tokens`, after the given part of a reply. */
export function cutOff(partial: MessageReply = say("The next thing to try is")): MessageReply {
  return { ...partial, stopReason: "max_tokens" };
}

export function httpError(status: number, options: ApiErrorOptions & { message?: string } = {}): Reply {
  return { kind: "error", error: new ApiError(status, options.message ?? `Scripted error ${status}`, options) };
}

/** Sends nothing until the client goes away. */
export function hang(): Reply {
  return { kind: "hang" };
}
