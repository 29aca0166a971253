import type { Usage } from "@anthropic-ai/sdk/resources/messages";
import { extendDigest, type PromptPart, promptParts } from "./prompt";
import type { RequestBody } from "./request";
import { estimateTokens } from "./tokens";

// https://platform.claude.com/docs/en/build-with-claude/prompt-caching

const lookbackBlocks = 20;
/** The real minimum depends on the model. */
const minCacheableTokens = 1024;
const lifetimeMs = { "5m": 5 * 60_000, "1h": 60 * 60_000 };

type Ttl = keyof typeof lifetimeMs;

interface CacheMark {
  /** The position in `promptParts` at which the cached prefix ends. */
  index: number;
  ttl: Ttl;
}

interface Prefix {
  digest: string;
  tokens: number;
}

export type InputUsage = Pick<
  Usage,
  "input_tokens" | "cache_read_input_tokens" | "cache_creation_input_tokens" | "cache_creation"
>;

function marksOn({ content }: PromptPart, index: number): CacheMark[] {
  return [...(content.type === "tool_result" ? content.content : []), content].flatMap((block) =>
    "cache_control" in block && block.cache_control ? [{ index, ttl: block.cache_control.ttl ?? "5m" }] : [],
  );
}

/** In prompt order. A top-level `cache_control` marks the last block. */
export function cacheMarks(body: RequestBody): CacheMark[] {
  const parts = promptParts(body);
  const marks = parts.flatMap(marksOn);
  const last = parts.length - 1;
  if (!body.cache_control || marks.at(-1)?.index === last) return marks;
  return [...marks, { index: last, ttl: body.cache_control.ttl ?? "5m" }];
}

async function prefixesOf(body: RequestBody): Promise<Prefix[]> {
  // Changing these settings loses the cached messages, and keeps the tools and system.
  const messageSettings = JSON.stringify([body.tool_choice, body.thinking]);
  const prefixes: Prefix[] = [];
  let digest = body.model;
  let tokens = 0;
  for (const part of promptParts(body)) {
    digest = extendDigest(part.path.startsWith("messages") ? digest + messageSettings : digest, part);
    tokens += await estimateTokens(part.content);
    prefixes.push({ digest, tokens });
  }
  return prefixes;
}

/** Entries are written only at marks. Each mark reads the longest entry within its lookback. */
export class PromptCache {
  readonly #entries = new Map<string, { ttl: Ttl; usedAt: number }>();

  async charge(body: RequestBody): Promise<InputUsage> {
    const prefixes = await prefixesOf(body);
    const marks = cacheMarks(body);
    const reachable = marks.flatMap(({ index }) => prefixes.slice(0, index + 1).slice(-lookbackBlocks));
    const read = Math.max(0, ...reachable.filter(({ digest }) => this.#use(digest)).map(({ tokens }) => tokens));

    const written = { "5m": 0, "1h": 0 };
    let cached = read;
    for (const { index, ttl } of marks) {
      const prefix = prefixes[index];
      if (!prefix || prefix.tokens < minCacheableTokens) continue;
      this.#entries.set(prefix.digest, { ttl, usedAt: Date.now() });
      written[ttl] += Math.max(0, prefix.tokens - cached);
      cached = Math.max(cached, prefix.tokens);
    }
    return {
      input_tokens: (prefixes.at(-1)?.tokens ?? 0) - cached,
      cache_read_input_tokens: read,
      cache_creation_input_tokens: cached - read,
      cache_creation: { ephemeral_5m_input_tokens: written["5m"], ephemeral_1h_input_tokens: written["1h"] },
    };
  }

  /** Whether the entry is alive. Using it renews it. */
  #use(digest: string): boolean {
    const entry = this.#entries.get(digest);
    if (!entry || Date.now() - entry.usedAt > lifetimeMs[entry.ttl]) return false;
    entry.usedAt = Date.now();
    return true;
  }
}
