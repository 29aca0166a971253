import type { z } from "zod";
import type { Usage } from "@/lib/domain/record";
import type { PromptText } from "@/lib/text/prompt";

/** `cache` marks the end of a prefix that later requests repeat. */
export type Part =
  | { type: "text"; text: PromptText; cache?: boolean }
  | { type: "image"; jpeg: Buffer }
  | { type: "result"; callId: string; isError: boolean; text: PromptText; jpeg?: Buffer };

export type ToolCall = { id: string; name: string; input: unknown };

export type Answer = {
  stop: "done" | "cut_off" | "refused";
  text: string;
  calls: ToolCall[];
  usage: Usage;
  /** The provider's own blocks, thinking among them, which go back to it unchanged. */
  blocks: unknown[];
};

export type Turn = { role: "user"; parts: Part[] } | { role: "assistant"; answer: Answer };

export type Question = {
  system: PromptText;
  tools: { name: string; description: string; input: z.ZodObject }[];
  /** Asks for text that is JSON of this shape. The provider does not enforce all of it, so parse it again. */
  answerSchema?: z.ZodObject;
  turns: Turn[];
  signal: AbortSignal;
  onRetryableError?(status: number): void;
};

/** All that a model can be sent is `PromptText`, a covered screenshot, or its own earlier answer. */
export interface Model {
  readonly id: string;
  /** Throws `RunOver`, with a message for the operator, when the provider cannot answer. */
  ask(question: Question): Promise<Answer>;
}
