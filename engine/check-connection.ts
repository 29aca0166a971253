import { DEFAULT_LIMITS } from "@/lib/domain/limits";
import { type ConnectionReport, type RunEnd, runSettingsSchema } from "@/lib/domain/record";
import { secretNamesOf, type Target } from "@/lib/domain/target";
import { MemorySink } from "./memory-sink";
import { conduct } from "./run/conduct";
import { openBaseUrl } from "./run/open-base-url";
import { Run, type RunOptions } from "./run/run";

const PAGE_SECONDS = 20;
const ROLE_SECONDS = 30;

type Options = Pick<RunOptions, "browsers" | "ownPorts" | "machine"> & { target: Target };

/** Opens the target with no model, exactly as a run would up to its first step. */
async function firstStep(
  { target, ...options }: Options,
  role?: string,
): Promise<{ run: Run; sink: MemorySink; end: RunEnd; screenshot?: string }> {
  const waitsForCode = target.signIn.accounts.some((account) => account.role === role && account.totp);
  const seconds = role ? ROLE_SECONDS * (waitsForCode ? 2 : 1) : PAGE_SECONDS;
  const persona = runSettingsSchema.shape.persona.parse({ slug: "check", prompt: "None", role });
  const sink = new MemorySink();
  const run = new Run({
    ...options,
    sink,
    checks: [],
    settings: { target, persona, scenario: { slug: "check" }, limits: { ...DEFAULT_LIMITS, seconds } },
  });
  run.reader.readsImages = false;
  const end = await conduct(run, new AbortController().signal, async () => {
    const { status = 200 } = (await openBaseUrl(run)).sight;
    if (status >= 400) return { outcome: "errored", message: `The app answered with HTTP ${status}.` };
    return { outcome: "completed", message: role ? "Signed in." : "The app loaded." };
  });
  if (end.outcome === "timed_out") end.message = `The app did not finish loading within ${seconds} seconds.`;
  const last = sink.steps.at(-1);
  return {
    run,
    sink,
    end,
    screenshot: last?.url.startsWith("http") ? sink.screenshots.get(last.n)?.toString("base64") : undefined,
  };
}

/** Loads a target's base URL signed out, and then once for each of its accounts. */
export async function checkConnection(options: Options): Promise<ConnectionReport> {
  const { target } = options;
  const visitor = await firstStep(options);
  const events = [...visitor.sink.events];
  const roles: ConnectionReport["roles"] = [];
  for (const { role } of target.signIn.accounts) {
    const { end, screenshot, sink } = await firstStep(options, role);
    roles.push({ role, signedIn: end.outcome === "completed", message: end.message, screenshot });
    events.push(...sink.events);
  }
  const blocked = events.filter(
    ({ kind, step }) =>
      kind === "off_origin_blocked" || kind === "write_blocked" || (kind === "secret_refused" && step),
  );
  const step = visitor.screenshot ? visitor.sink.steps[0] : undefined;
  return {
    loaded: visitor.end.outcome === "completed",
    message: visitor.end.message,
    url: step?.url ?? visitor.run.mask.text(target.baseUrl),
    title: step?.title ?? "",
    screenshot: visitor.screenshot,
    blocked: [...new Map(blocked.map((event) => [JSON.stringify([event.detail, event.allowWrite]), event])).values()],
    roles,
    secrets: secretNamesOf(target).map((name) => ({ name, state: visitor.run.secrets.stateOf(name) })),
  };
}
