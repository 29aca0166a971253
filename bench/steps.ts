import { setTimeout } from "node:timers/promises";
import { latestText, refOf } from "@/canary/provider/reading";
import { call, type Reply } from "@/canary/provider/replies";
import type { ProviderRequest } from "@/canary/provider/request";
import { startProvider } from "@/canary/provider/start-provider";
import type { BrowserPool } from "@/engine/browser/pool";
import { MemorySink } from "@/engine/memory-sink";
import { createModel } from "@/engine/model/anthropic";
import { playRun } from "@/engine/play-run";
import { DEFAULT_LIMITS } from "@/lib/domain/limits";
import { runSettingsSchema } from "@/lib/domain/record";
import type { BenchPage } from "./pages";

/** A model takes about this long to answer, and the screenshot, the scan and the checks are done meanwhile. */
export const THINKING_MS = 2000;

/** Milliseconds for each action, the size of the page's observation, and how many observations missed their action's effect. */
export type Timing = { navigate: number; click: number; type: number; characters: number; stale: number };

/** One run with every guard and check on. A step is timed from the model's answer to its next request. */
export async function timeWalkon(
  browsers: BrowserPool,
  { url, click, fill }: BenchPage,
): Promise<Timing & { start: number }> {
  const turns: ((request: ProviderRequest) => Reply)[] = [
    () => call("visit", { url: `${url}?again` }),
    (request) => call("click", { ref: refOf(request, click.role, click.name) }),
    (request) => call("fill", { ref: refOf(request, fill.role, fill.name), text: fill.text }),
    () => call("finish", { goalMet: true, summary: "Done." }),
  ];
  const waits: number[] = [];
  let answered = performance.now();
  const provider = await startProvider({
    script: turns.map((turn) => async (request) => {
      waits.push(performance.now() - answered);
      await setTimeout(THINKING_MS);
      answered = performance.now();
      return turn(request);
    }),
  });
  const settings = runSettingsSchema.parse({
    target: { slug: "bench", baseUrl: url, readOnly: false },
    persona: { slug: "bench", prompt: "A visitor." },
    scenario: { slug: "bench", goal: "Use the page." },
    limits: DEFAULT_LIMITS,
  });
  const sink = new MemorySink();
  const model = createModel({ id: "claude-sonnet-5-6", apiKey: provider.apiKey, baseUrl: provider.url });
  const end = await playRun({ settings, browsers, sink, model, ownPorts: [], signal: new AbortController().signal });
  await provider.close();
  if (end.outcome !== "completed") throw new Error(end.message);
  const [, , afterClick = "", afterFill = ""] = provider.requests.map(latestText);
  const [start = 0, navigate = 0, clicked = 0, type = 0] = waits;
  const stale = Number(!click.shows.test(afterClick)) + Number(!fill.shows.test(afterFill));
  return { start, navigate, click: clicked, type, characters: sink.steps[1]?.observation.length ?? 0, stale };
}
