import { afterAll, expect, onTestFinished } from "vitest";
import type { Script } from "@/canary/provider/script";
import { startProvider } from "@/canary/provider/start-provider";
import { findBrowser } from "@/lib/cli/find-browser";
import type { Device } from "@/lib/domain/cast";
import { type LimitOverrides, resolveLimits } from "@/lib/domain/limits";
import { eventSchema, type RunSettings, runSettingsSchema, sightingSchema, stepSchema } from "@/lib/domain/record";
import { type TargetInput, targetSchema } from "@/lib/domain/target";
import { BrowserPool } from "../browser/pool";
import type { Check } from "../checks/check";
import { MemorySink } from "../memory-sink";
import { createModel, type ModelOptions } from "../model/anthropic";
import { playRun } from "../play-run";
import { openBaseUrl } from "../run/open-base-url";
import { Run } from "../run/run";
import { start } from "../run/start";
import { callTool } from "../tools/call-tool";

export const browserPath = (await findBrowser()) ?? "";
export const browsers = new BrowserPool(browserPath);
afterAll(() => browsers.close());

export type Setup = {
  target?: Partial<TargetInput>;
  limits?: LimitOverrides;
  device?: Device;
  persona?: Partial<RunSettings["persona"]>;
  goal?: string;
  /** The variables that the machine offers, and its data folder. */
  env?: Record<string, string>;
  folder?: string;
  /** None, except under the explorer, where all run. */
  checks?: Check[];
  ownPorts?: number[];
  signal?: AbortSignal;
  model?: Partial<ModelOptions>;
  pool?: BrowserPool;
  /** For a test that reads the record while the run goes on. */
  sink?: MemorySink;
};

export const PERSONA_PROMPT = "You are a careful first-time visitor who reads every label twice.";

export function settingsFor(
  baseUrl: string,
  { target, limits = {}, device = "desktop", persona, goal = "Find out what the shop sells." }: Setup = {},
): RunSettings {
  return {
    target: targetSchema.parse({ slug: "app", baseUrl, ...target }),
    persona: runSettingsSchema.shape.persona.parse({ slug: "visitor", prompt: PERSONA_PROMPT, device, ...persona }),
    scenario: { slug: "browse", goal },
    limits: resolveLimits({}, limits),
  };
}

export function machineOf({ env = {}, folder }: Setup) {
  return { secret: (name: string) => env[name], folder };
}

function recordOf(sink: MemorySink) {
  for (const step of sink.steps) stepSchema.parse(step);
  for (const event of sink.events) eventSchema.parse(event);
  for (const sighting of sink.sightings) sightingSchema.parse(sighting);
  expect(sink.steps.map(({ n }) => n)).toEqual(sink.steps.map((_, index) => index + 1));
  return { ...sink, eventsOf: (kind: string) => sink.events.filter((event) => event.kind === kind) };
}

async function played(baseUrl: string, setup: Setup, model?: ReturnType<typeof createModel>) {
  const { sink = new MemorySink(), ownPorts = [], signal = new AbortController().signal, pool = browsers } = setup;
  const end = await playRun({
    settings: settingsFor(baseUrl, setup),
    browsers: pool,
    sink,
    signal,
    ownPorts,
    model,
    checks: setup.checks,
    machine: machineOf(setup),
  });
  return { end, ...recordOf(sink) };
}

export function exploreSite(baseUrl: string, setup: Setup = {}) {
  return played(baseUrl, setup);
}

/** A whole run, through the real SDK and the stand-in provider. */
export async function playScript(baseUrl: string, script: Script, setup: Setup = {}) {
  const provider = await startProvider({ script });
  const model = createModel({
    id: "claude-sonnet-5-6",
    apiKey: provider.apiKey,
    baseUrl: provider.url,
    ...setup.model,
  });
  const record = await played(baseUrl, { checks: [], ...setup }, model);
  await provider.close();
  if (!setup.model) expect(provider.rejections.map(({ message }) => message)).toEqual([]);
  return { ...record, requests: provider.requests };
}

/** A run that the test drives itself, one tool call at a time. */
export async function openRun(baseUrl: string, setup: Setup = {}) {
  const sink = new MemorySink();
  const run = new Run({
    settings: settingsFor(baseUrl, setup),
    browsers: setup.pool ?? browsers,
    sink,
    ownPorts: setup.ownPorts ?? [],
    checks: setup.checks ?? [],
    machine: machineOf(setup),
  });
  onTestFinished(() => run.session.close());
  await start(run);
  let last = await openBaseUrl(run);
  async function step(tool: string, input: object = {}) {
    const result = await callTool(run, tool, input);
    if (result.kind !== "step") throw new Error(`${tool} took no step: ${JSON.stringify(result)}`);
    last = result.step;
    return { ...last.record, advice: last.advice.join("\n") };
  }
  function ref(name: string) {
    const found = last.sight.view.lines.find((line) => line.ref && line.text === name)?.ref;
    if (!found) throw new Error(`No control "${name}" in:\n${last.record.observation}`);
    return found;
  }
  async function record() {
    await run.reader.caughtUp();
    return recordOf(sink);
  }
  return {
    run,
    step,
    ref,
    record,
    click: (name: string) => step("click", { ref: ref(name) }),
    seen: () => last.record.observation,
  };
}
