import Anthropic, { APIConnectionError, APIError } from "@anthropic-ai/sdk";
import { z } from "zod";
import { oneLine, shorten } from "@/lib/text/shorten";
import { RunOver } from "../run/run-over";
import { answerOf, FILTERED, requestBody, responseSchema } from "./messages";
import type { Answer, Model, Question } from "./model";

const CALL_TIMEOUT_MS = 120_000;
const MOST_RETRIES = 4;
/** Thinking counts towards it. */
const MAX_ANSWER_TOKENS = 8192;
const CONTENT_FILTER = /content[ _-]?(filter|policy|management)|usage policy/i;

export type ModelOptions = { id: string; apiKey?: string; baseUrl?: string; callTimeoutMs?: number };

export function createModel({ id, apiKey, baseUrl, callTimeoutMs = CALL_TIMEOUT_MS }: ModelOptions): Model {
  // With no key at all, the SDK would look for other credentials on the machine. A local server needs none.
  const client = new Anthropic({
    apiKey: apiKey ?? "unused",
    baseURL: baseUrl ?? null,
    maxRetries: MOST_RETRIES,
    openTelemetry: false,
  });

  async function ask(question: Question): Promise<Answer> {
    const tooSlow = new AbortController();
    let clock: NodeJS.Timeout | undefined;
    // The SDK's own timeout would be retried. This one ends the call, and stands still while the provider asks to wait.
    const timedFetch: typeof fetch = async (url, init) => {
      clearTimeout(clock);
      clock = setTimeout(() => tooSlow.abort(), callTimeoutMs);
      const response = await fetch(url, init);
      if (response.status === 429 || response.status >= 500) {
        clearTimeout(clock);
        question.onRetryableError?.(response.status);
      }
      return response;
    };
    try {
      const body = { model: id, max_tokens: MAX_ANSWER_TOKENS, ...requestBody(question) };
      const signal = AbortSignal.any([question.signal, tooSlow.signal]);
      return answerOf(
        responseSchema.parse(await client.withOptions({ fetch: timedFetch }).messages.create(body, { signal })),
        id,
      );
    } catch (error) {
      if (tooSlow.signal.aborted)
        throw new RunOver(
          "timed_out",
          `The provider did not answer a model call within ${callTimeoutMs / 1000} seconds.`,
        );
      if (error instanceof APIError && error.status === 400 && CONTENT_FILTER.test(error.message)) return FILTERED;
      const message = explain(error, id);
      throw message ? new RunOver("errored", apiKey ? message.replaceAll(apiKey, "[the key]") : message) : error;
    } finally {
      clearTimeout(clock);
    }
  }

  return { id, ask };
}

function explain(error: unknown, id: string): string | undefined {
  if (error instanceof APIConnectionError)
    return "The provider could not be reached. Check ANTHROPIC_BASE_URL and the worker's network.";
  if (error instanceof z.ZodError || error instanceof SyntaxError)
    return "The provider's answer is not in the Messages API's format. Check ANTHROPIC_BASE_URL.";
  if (!(error instanceof APIError) || error.status === undefined) return undefined;
  if (error.status === 401) return "The provider rejected the key. Check ANTHROPIC_API_KEY.";
  if (error.status === 404)
    return `The provider has no model "${id}". Check WALKON_MODEL, and ANTHROPIC_BASE_URL if it is set.`;
  const said =
    z.object({ error: z.object({ message: z.string() }) }).safeParse(error.error).data?.error.message ?? error.message;
  const retried = error.status === 429 || error.status >= 500 ? ", also on each retry" : "";
  return `The provider answered ${error.status}${retried}: ${shorten(oneLine(said), 300)}`;
}
