import { demoPassword } from "@/canary/demo/accounts";
import type { DefectId } from "@/canary/demo/defects";
import { startDemo } from "@/canary/demo/start-demo";
import type { BrowserPool } from "@/engine/browser/pool";
import { MemorySink } from "@/engine/memory-sink";
import type { Model } from "@/engine/model/model";
import { playRun } from "@/engine/play-run";
import type { Machine } from "@/engine/secrets/machine";
import { resolveLimits } from "@/lib/domain/limits";
import type { RunEnd, Sighting, Usage } from "@/lib/domain/record";
import { EVAL_CAST, evalTarget, PASSWORD_NAME } from "./eval-cast";

export interface PlayedRun extends RunEnd {
  persona: string;
  steps: number;
  seconds: number;
  usage: Usage;
  sightings: Sighting[];
}

interface Options {
  defects: DefectId[];
  browsers: BrowserPool;
  model?: Model;
  signal: AbortSignal;
}

const machine: Machine = { secret: (name) => (name === PASSWORD_NAME ? demoPassword : undefined) };

/** Plays each scenario in turn, on a demo of its own so that no run meets another's changes. */
export async function* playCast({ defects, ...options }: Options): AsyncGenerator<PlayedRun> {
  for (const { scenarios, limits, ...persona } of EVAL_CAST.personas) {
    for (const scenario of scenarios) {
      options.signal.throwIfAborted();
      const demo = await startDemo({ defects });
      const sink = new MemorySink();
      const startedAt = performance.now();
      const settings = { target: evalTarget(demo.url), persona, scenario, limits: resolveLimits(limits, {}) };
      const end = await playRun({ ...options, settings, sink, machine, ownPorts: [] }).finally(demo.close);
      const seconds = Math.round((performance.now() - startedAt) / 1000);
      yield {
        ...end,
        persona: persona.slug,
        steps: sink.steps.length,
        seconds,
        usage: sink.used,
        sightings: sink.sightings,
      };
    }
  }
}
