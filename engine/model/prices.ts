import type { Usage } from "@/lib/domain/record";

/** List prices in US dollars for a million tokens. Gateways and contracts differ, so a cost is an estimate. */
const PRICES = new Map([
  ["claude-opus-5-6", { input: 4, output: 20, cacheRead: 0.2 }],
  ["claude-sonnet-5-6", { input: 2, output: 10, cacheRead: 0.1 }],
  ["claude-haiku-5-5", { input: 0.1, output: 0.5, cacheRead: 0.01 }],
]);
const CACHE_WRITE_FACTOR = 1.25;

export function costOf(modelId: string, tokens: Omit<Usage, "costUsd" | "modelCalls">): number | null {
  const price = PRICES.get(modelId);
  if (!price) return null;
  const input = tokens.inputTokens + CACHE_WRITE_FACTOR * tokens.cacheWriteTokens;
  return (input * price.input + tokens.outputTokens * price.output + tokens.cacheReadTokens * price.cacheRead) / 1e6;
}

export function addUsage(a: Usage, b: Usage): Usage {
  return {
    modelCalls: a.modelCalls + b.modelCalls,
    inputTokens: a.inputTokens + b.inputTokens,
    outputTokens: a.outputTokens + b.outputTokens,
    cacheReadTokens: a.cacheReadTokens + b.cacheReadTokens,
    cacheWriteTokens: a.cacheWriteTokens + b.cacheWriteTokens,
    costUsd: a.costUsd === null || b.costUsd === null ? null : a.costUsd + b.costUsd,
  };
}
