import { DEFAULT_LIMITS } from "@/lib/domain/limits";
import { type ConnectionReport, type RunSettings, runSettingsSchema } from "@/lib/domain/record";
import type { Target } from "@/lib/domain/target";
import { MemorySink } from "./memory-sink";
import { conduct } from "./run/conduct";
import { openBaseUrl } from "./run/open-base-url";
import { Run, type RunOptions } from "./run/run";

const SECONDS = 20;

/** Loads a target's base URL with no model, exactly as step 1 of a run would. */
export async function checkConnection({
  target,
  ...options
}: Pick<RunOptions, "browsers" | "ownPorts"> & { target: Target }): Promise<ConnectionReport> {
  const settings: RunSettings = {
    target,
    persona: runSettingsSchema.shape.persona.parse({ slug: "check", prompt: "None" }),
    scenario: { slug: "check" },
    limits: { ...DEFAULT_LIMITS, seconds: SECONDS },
  };
  const sink = new MemorySink();
  const run = new Run({ ...options, settings, sink, checks: [] });
  run.reader.readsImages = false;
  const { outcome, message } = await conduct(run, new AbortController().signal, async () => {
    const { status = 200 } = (await openBaseUrl(run)).sight;
    return status < 400
      ? { outcome: "completed", message: "The app loaded." }
      : { outcome: "errored", message: `The app answered with HTTP ${status}.` };
  });
  const [step] = sink.steps;
  const showsPage = step?.url.startsWith("http");
  return {
    loaded: outcome === "completed",
    message: outcome === "timed_out" ? `The app did not finish loading within ${SECONDS} seconds.` : message,
    url: step && showsPage ? step.url : run.mask.text(target.baseUrl),
    title: step?.title ?? "",
    screenshot: showsPage ? sink.screenshots.get(1)?.toString("base64") : undefined,
    roles: [],
    secrets: [],
    blocked: sink.events.filter(({ kind }) => kind === "off_origin_blocked" || kind === "write_blocked"),
  };
}
