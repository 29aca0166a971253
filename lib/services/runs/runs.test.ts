import { subSeconds } from "date-fns/subSeconds";
import fc from "fast-check";
import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { dashboardSchema } from "@/lib/domain/views/dashboard";
import { runViewSchema } from "@/lib/domain/views/run";
import { getDashboard } from "../dashboard/get-dashboard";
import { admin, newBatch, newFinding, newWorker, runningBatch, sighting, step, withQueues } from "../testing/fixtures";
import { cancelRun } from "./cancel-run";
import { getRun } from "./get-run";
import { getScreenshot } from "./get-screenshot";
import { getStep } from "./get-step";
import { claimRun, endRun, runsToStop } from "./lifecycle";
import { listRuns } from "./list-runs";
import { recordEvent, recordScreenshot, recordSeenAgain, recordSighting, recordStep } from "./record";

withQueues();

test("the dashboard counts what is pending and shows live runs and workers", async () => {
  const { batch } = await newFinding({ severity: "high" });
  const queued = await newBatch();
  await newWorker("claude-sonnet-5-6");
  expect(dashboardSchema.parse(await getDashboard(admin, {}))).toMatchObject({
    pending: { high: 1, medium: 0, low: 0 },
    liveRuns: [{ id: batch.runId }, { id: queued.runId }],
    recentRuns: [],
    targetCount: 2,
    modelId: "claude-sonnet-5-6",
  });
});

test("a run shows its record, and leaves the page's text to getStep", async () => {
  const { runId: id } = await runningBatch();
  await recordEvent(id, { kind: "off_origin_blocked", step: 2, detail: "Blocked." });
  await recordStep(id, step({ n: 2 }));
  await recordScreenshot(id, 2, Buffer.from("image"));
  await recordSighting(id, sighting());
  for (const n of [2, 2, 1]) await recordSeenAgain(id, "pay", n);
  const run = await getRun(admin, { id });
  expect(runViewSchema.parse(run)).toEqual(run);
  expect(run).toMatchObject({
    stepCount: 2,
    steps: [{ hasScreenshot: false }, { hasScreenshot: true }],
    events: [{ kind: "off_origin_blocked", step: 2 }],
    sightings: [{ steps: [1, 2] }],
  });
  expect(await getStep(admin, { id, n: 1 })).toEqual({ ...step(), hasScreenshot: false });
});

test("a step and its screenshot cannot be rewritten, and equal screenshots are stored once", async () => {
  const [first, second] = [await runningBatch(), await runningBatch()];
  const before = await db().screenshot.count();
  await Promise.all([first, second].map(({ runId }) => recordScreenshot(runId, 1, Buffer.from("same"))));
  expect(await db().screenshot.count()).toBe(before + 1);
  await recordScreenshot(first.runId, 1, Buffer.from("other"));
  expect(Buffer.from(await getScreenshot(admin, { id: first.runId, n: 1 })).toString()).toBe("same");
  await expect(recordStep(first.runId, step({ title: "Rewritten" }))).rejects.toThrow();
});

test("any text can be recorded", async () => {
  const unit = fc.constantFrom("\0", "\ud800", "\udc00", "\\u0000", "\\", '"', "'", "$type", "é", "😀", " ");
  const property = fc.asyncProperty(fc.string({ unit, minLength: 1 }), async (text) => {
    const { runId: id } = await runningBatch();
    await recordStep(id, step({ n: 2, title: text, input: { [text]: text }, problems: [{ kind: "console", text }] }));
    await recordEvent(id, { kind: "suspected_injection", detail: text, untrustedExtract: text });
    await recordSighting(id, sighting({ title: text, locus: text, quote: text }));
    await endRun(id, { outcome: "completed", message: text, summary: text });
    const stored = text.toWellFormed().replaceAll("\0", "\uFFFD");
    expect(await getRun(admin, { id })).toMatchObject({
      steps: [{}, { title: stored, input: { [stored]: stored } }],
      events: [{ untrustedExtract: stored }],
      sightings: [{ quote: stored }],
      summary: stored,
    });
  });
  await fc.assert(property, { seed: 1, numRuns: 15, examples: [["$type"], ["toJSON"], ["\0\ud800"]] });
});

test("one worker claims a run, and the run ends once", async () => {
  const { runId: id } = await newBatch();
  const workers = await Promise.all([newWorker(), newWorker(), newWorker()]);
  const claims = await Promise.all(workers.map((worker) => claimRun(id, worker)));
  expect(claims.filter(Boolean)).toHaveLength(1);
  await endRun(id, { outcome: "completed", message: "Done." });
  await endRun(id, { outcome: "errored", message: "Late." });
  expect(await cancelRun(admin, { id })).toMatchObject({ outcome: "completed", cancelRequested: false });
});

test.each([
  [undefined, null, { driver: "explorer", modelId: null }],
  [undefined, "m", { driver: "model", modelId: "m" }],
  ["explorer", "m", { driver: "explorer", modelId: null }],
])("driver %s on a worker with model %s is recorded as %o", async (driver, modelId, expected) => {
  const { runId: id } = await newBatch({ driver });
  await claimRun(id, await newWorker(modelId));
  expect(await getRun(admin, { id })).toMatchObject(expected);
});

test("a run that was cancelled in the queue cannot be claimed", async () => {
  const { runId: id, target } = await newBatch();
  await cancelRun(admin, { id });
  expect(await claimRun(id, await newWorker())).toBeNull();
  expect((await listRuns(admin, { target, status: "done" })).items).toMatchObject([{ id, outcome: "cancelled" }]);
});

test("a silent worker's run is interrupted with its record kept, and no other run is", async () => {
  const [dead, alive] = [await runningBatch(), await runningBatch()];
  await db().worker.update({ where: { id: dead.worker.id }, data: { seenAt: subSeconds(new Date(), 25) } });
  expect(await getRun(admin, { id: dead.runId })).toMatchObject({ outcome: "interrupted", steps: [{ n: 1 }] });
  expect(await runsToStop([dead.runId, alive.runId])).toEqual([{ id: dead.runId, reason: "interrupted" }]);
});
