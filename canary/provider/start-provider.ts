import { once } from "node:events";
import { Hono } from "hono";
import { listen } from "../listen";
import { ApiError, invalidRequest } from "./api-error";
import { checkRequest } from "./checks/check-request";
import { buildMessage } from "./message";
import { PromptCache } from "./prompt-cache";
import type { Reply } from "./replies";
import type { ProviderRequest, RawRequest } from "./request";
import { playTurn, type Script } from "./script";
import { streamResponse } from "./stream";

export interface ProviderOptions {
  script: Script;
  apiKey?: string;
  /** The model ids that exist. */
  models?: string[];
  /** Any free port by default. */
  port?: number;
}

export interface Rejection extends RawRequest {
  status: number;
  message: string;
}

export interface Provider {
  /** The SDK's `baseURL`. */
  url: string;
  apiKey: string;
  /** The requests that passed the checks and reached the script, in order. */
  requests: ProviderRequest[];
  /** All other requests. A correct client leaves this empty. */
  rejections: Rejection[];
  /** Replaces the script and starts at its first turn. */
  play(script: Script): void;
  /** Throws the script's first exception, if any, since the client under test may have swallowed it. */
  close(): Promise<void>;
}

/** A stand-in for the Messages API on loopback, which answers from a script. */
export async function startProvider({
  script,
  apiKey = "stand-in-api-key",
  models = ["claude-sonnet-5-6", "claude-opus-5-6", "claude-haiku-5-5"],
  port,
}: ProviderOptions): Promise<Provider> {
  const requests: ProviderRequest[] = [];
  const rejections: Rejection[] = [];
  const cache = new PromptCache();
  let playing = { script, turns: 0 };
  let scriptFailure: Error | undefined;

  async function nextReply(request: ProviderRequest): Promise<Reply> {
    const index = playing.turns++;
    try {
      return await playTurn(playing.script, request, index);
    } catch (cause) {
      const failure = new Error(`The stand-in's script failed at turn ${index}: ${cause}`, { cause });
      scriptFailure ??= failure;
      // A 400, so that the client does not retry into the next turn.
      return { kind: "error", error: invalidRequest(failure.message) };
    }
  }

  async function answer(request: ProviderRequest): Promise<Response> {
    requests.push(request);
    const reply = await nextReply(request);
    if (reply.kind === "error") return reply.error.toResponse();
    if (reply.kind === "hang") {
      if (!request.clientGone.aborted) await once(request.clientGone, "abort");
      return new Response();
    }
    const message = buildMessage(reply, request.body, await cache.charge(request.body));
    request.usage = message.usage;
    return request.body.stream ? streamResponse(message) : Response.json(message);
  }

  const app = new Hono().all("*", async ({ req }) => {
    const sent = { headers: req.header(), raw: await req.text() };
    try {
      if (req.method !== "POST" || req.path !== "/v1/messages") throw new ApiError(404, `Not found: ${req.path}`);
      return await answer({ ...sent, body: await checkRequest(sent, { apiKey, models }), clientGone: req.raw.signal });
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      rejections.push({ ...sent, status: error.status, message: error.message });
      return error.toResponse();
    }
  });

  const listener = await listen(app.fetch, port);
  return {
    url: listener.url,
    apiKey,
    requests,
    rejections,
    play(script: Script): void {
      playing = { script, turns: 0 };
    },
    async close(): Promise<void> {
      await listener.close();
      if (scriptFailure) throw scriptFailure;
    },
  };
}
