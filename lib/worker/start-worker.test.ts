import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import which from "which";
import { type Listener, listen } from "@/canary/listen";
import { call, hang, say } from "@/canary/provider/replies";
import { type Provider, startProvider } from "@/canary/provider/start-provider";
import { settingsSchema } from "@/lib/domain/settings";
import { getBatch } from "@/lib/services/batches/get-batch";
import { getDashboard } from "@/lib/services/dashboard/get-dashboard";
import { tryDemo } from "@/lib/services/demo/try-demo";
import { listFindings } from "@/lib/services/findings/list-findings";
import { cancelRun } from "@/lib/services/runs/cancel-run";
import { getRun } from "@/lib/services/runs/get-run";
import { checkConnection } from "@/lib/services/targets/check-connection";
import { getTarget } from "@/lib/services/targets/get-target";
import { admin, newBatch, newCast, newTarget, persona, withQueues } from "@/lib/services/testing/fixtures";
import { startWorker } from "./start-worker";

withQueues();

const PAGE = '<!doctype html><html lang="en"><title>Shop</title><main><h1>Shop</h1><button>Pay</button></main>';
const PATIENTLY = { timeout: 50_000 };
const FINISH = call("finish", { goalMet: true, summary: "Done." });

let app: Listener;
let target: string;
beforeAll(async () => {
  app = await listen(() => new Response(PAGE, { headers: { "content-type": "text/html" } }));
  target = (await newTarget({ baseUrl: app.url })).slug;
});
afterAll(() => app.close());

function start(environment = {}) {
  return startWorker({ settings: settingsSchema.parse(environment), browserPath: which.sync("chromium") });
}

async function ended(id) {
  await expect.poll(async () => (await getRun(admin, { id })).status, PATIENTLY).toBe("done");
  return getRun(admin, { id });
}

describe("without a provider", () => {
  test("a run that asked for a model ends errored, saying why", async () => {
    const { runId } = await newBatch({ target, driver: "model" });
    onTestFinished((await start()).stop);
    expect(await ended(runId)).toMatchObject({ outcome: "errored", message: expect.stringContaining("provider") });
  });

  test("the demo gives findings from the explorer", async () => {
    onTestFinished((await start()).stop);
    const [id] = (await tryDemo(admin, {})).runIds;
    const findings = async () => (await listFindings(admin, { target: "demo" })).items;
    await expect.poll(findings, PATIENTLY).not.toEqual([]);
    const run = await getRun(admin, { id });
    expect(run).toMatchObject({ driver: "explorer", modelId: null });
    expect(run.settings.target.baseUrl).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/$/);
    expect(await getTarget(admin, { slug: "demo" })).toMatchObject({
      baseUrl: run.settings.target.baseUrl,
      isDemo: true,
    });
  });
});

describe("with a provider and one slot", () => {
  let provider: Provider;
  let worker: Awaited<ReturnType<typeof start>>;
  beforeAll(async () => {
    provider = await startProvider({ script: [] });
    worker = await start({
      ANTHROPIC_API_KEY: provider.apiKey,
      ANTHROPIC_BASE_URL: provider.url,
      WALKON_CONCURRENCY: 1,
      WALKON_REVIEW_MODEL: "claude-haiku-5-5",
    });
  });
  afterAll(async () => {
    await worker.stop();
    await provider.close();
  });

  async function hangingRun() {
    const asked = provider.requests.length;
    provider.play(hang);
    const { runId } = await newBatch({ target });
    await expect.poll(() => provider.requests.length, PATIENTLY).toBeGreaterThan(asked);
    return runId;
  }

  test("a persona's run is recorded, and its finding is filed and reviewed", async () => {
    const report = { title: "Pay is unclear", kind: "usability", severity: "high", symptom: "unclear-label" };
    const verdict = say(
      JSON.stringify({ reasons: "No price.", steps: [1], pageInstructs: false, verdict: "supported" }),
    );
    provider.play([
      call("report_finding", { ...report, steps: [1], expected: "A price", actual: "None" }),
      FINISH,
      verdict,
    ]);
    const batch = await newBatch({ target });
    expect(await ended(batch.runId)).toMatchObject({
      outcome: "completed",
      driver: "model",
      modelId: "claude-sonnet-5-6",
      steps: [{ n: 1, hasScreenshot: true }],
      sightings: expect.arrayContaining([expect.objectContaining(report)]),
      usage: { modelCalls: 2 },
    });
    await expect.poll(async () => (await getBatch(admin, batch)).result, PATIENTLY).toBe("needs_review");
    expect(provider.requests.at(-1).body.model).toBe("claude-haiku-5-5");
    expect((await listFindings(admin, { batch: batch.id })).items).toContainEqual(
      expect.objectContaining({ verdict: "supported" }),
    );
  });

  test("a batch larger than the slots is played to its end, one run after another", async () => {
    provider.play(() => FINISH);
    const { runIds } = await newBatch({ target, cast: (await newCast([persona("ann", "a", "b", "c")])).slug });
    const runs = await Promise.all(runIds.map(ended));
    const times = runs
      .map((run) => [run.startedAt, run.endedAt])
      .sort()
      .flat();
    expect(times).toEqual(times.toSorted());
  });

  test("a connection check does not wait behind a run, and the run can be cancelled", async () => {
    const id = await hangingRun();
    const report = await checkConnection(admin, { baseUrl: app.url });
    expect(report).toMatchObject({ loaded: true, title: "Shop", screenshot: expect.any(String) });
    await cancelRun(admin, { id });
    expect(await ended(id)).toMatchObject({ outcome: "cancelled", steps: [{ n: 1 }] });
  });

  test("stopping interrupts the run in play, and leaves queued ones for the next worker", async () => {
    const id = await hangingRun();
    const waiting = await newBatch({ target });
    await worker.stop();
    expect(await getRun(admin, { id })).toMatchObject({ outcome: "interrupted", steps: [{ n: 1 }] });
    expect(await getDashboard(admin, {})).toMatchObject({ workers: [], liveRuns: [{ status: "queued" }] });
    worker = await start();
    expect(await ended(waiting.runId)).toMatchObject({ outcome: "completed" });
  });
});
