import { beforeEach, describe, expect, test } from "vitest";
import { db, queue } from "@/lib/db/client";
import { RUN_QUEUE } from "@/lib/db/queues";
import { batchViewSchema } from "@/lib/domain/views/batch";
import { seen } from "@/lib/services/findings/testing/board";
import { archiveCast } from "../casts/archive-cast";
import { decideFinding } from "../findings/decide-finding";
import { reopenFinding } from "../findings/reopen-finding";
import { getRun } from "../runs/get-run";
import { claimRun, endRun } from "../runs/lifecycle";
import { recordEvent } from "../runs/record";
import { archiveTarget } from "../targets/archive-target";
import { updateTarget } from "../targets/update-target";
import {
  admin,
  newBatch,
  newCast,
  newFinding,
  newTarget,
  newWorker,
  persona,
  refusal,
  runningBatch,
  withQueues,
} from "../testing/fixtures";
import { cancelBatch } from "./cancel-batch";
import { getBatch } from "./get-batch";
import { listBatches } from "./list-batches";

withQueues();
beforeEach(() => db().worker.deleteMany());

const COMPLETED = { outcome: "completed", message: "Done." };
const jobsOf = async (runId) => (await queue()).findJobs(RUN_QUEUE, { data: { runId } });

test("each persona and scenario gets a queued run, in the cast's order", async () => {
  const cast = await newCast([persona("ann", "buy", "return"), persona("bob", "browse")]);
  const { id, runIds } = await newBatch({ cast: cast.slug });
  const batch = batchViewSchema.parse(await getBatch(admin, { id }));
  expect(batch).toMatchObject({ status: "queued", result: null });
  expect(batch.runs.map((run) => `${run.persona}/${run.scenario}`)).toEqual(["ann/buy", "ann/return", "bob/browse"]);
  for (const runId of runIds) expect(await jobsOf(runId)).toHaveLength(1);
});

test("a run keeps the settings that it was started with", async () => {
  const cast = await newCast([{ ...persona("ann", "buy"), limits: { steps: 5, pages: 7 } }]);
  const { target, runId } = await newBatch({ cast: cast.slug, limits: { steps: 3 } });
  await updateTarget(admin, { currentSlug: target, slug: target, expectedVersion: 1, baseUrl: "other.example" });
  expect((await getRun(admin, { id: runId })).settings).toMatchObject({
    target: { baseUrl: "https://shop.example/" },
    limits: { steps: 3, pages: 7 },
  });
});

test("a missing or archived target or cast is refused by name", async () => {
  await expect(newBatch({ target: "nope" })).rejects.toMatchObject(refusal("not_found", "target"));
  await expect(newBatch({ cast: "nope" })).rejects.toMatchObject(refusal("not_found", "cast"));
  const target = await archiveTarget(admin, await newTarget());
  const cast = await archiveCast(admin, await newCast());
  await expect(newBatch({ target: target.slug })).rejects.toMatchObject(refusal("conflict", "target"));
  await expect(newBatch({ cast: cast.slug })).rejects.toMatchObject(refusal("conflict", "cast"));
});

test("replay is refused, and so is the model driver while no live worker has a provider", async () => {
  await expect(newBatch({ driver: "replay" })).rejects.toMatchObject(refusal("invalid_input", "driver"));
  await newBatch({ driver: "model" });
  await newWorker(null);
  await expect(newBatch({ driver: "model" })).rejects.toThrow("ANTHROPIC_API_KEY");
  await newWorker("claude-sonnet-5-6");
  await newBatch({ driver: "model" });
});

test("a batch has one run for each persona and scenario, whichever driver it is known to use", async () => {
  const cast = (await newCast([persona("ann", "buy", "return"), persona("bob", "browse")])).slug;
  const planned = async (driver?) =>
    (await getBatch(admin, await newBatch({ cast, driver }))).runs.map((run) => `${run.persona} ${run.driver}`);
  expect(await planned("explorer")).toEqual(["ann explorer", "ann explorer", "bob explorer"]);
  await newWorker(null);
  expect(await planned()).toEqual(["ann explorer", "ann explorer", "bob explorer"]);
  await newWorker("claude-sonnet-5-6");
  expect(await planned()).toEqual(["ann null", "ann null", "bob null"]);
});

test("a persona whose role has no account is refused by name", async () => {
  const cast = (await newCast([persona("ann", "buy"), { ...persona("bob", "edit"), role: "editor" }])).slug;
  const startWith = async (...roles) => {
    const accounts = roles.map((role) => ({ role, storageState: "state.json" }));
    return newBatch({ cast, target: (await newTarget({ signIn: { accounts } })).slug });
  };
  await expect(startWith()).rejects.toThrow(/persona bob has the role editor, but .* has no accounts/);
  await expect(startWith("viewer")).rejects.toThrow(/persona bob has the role editor, but .* only for viewer/);
  await startWith("viewer", "editor");
});

describe("baseUrl on a target with a sign-in", () => {
  const fields = {
    baseUrl: "https://shop.example/wiki/",
    allow: [{ host: "*.preview.shop.example" }, { host: "forum.example" }],
    secretHosts: ["*.preview.shop.example", "api.example"],
    signIn: { page: "?do=login", accounts: [{ role: "editor", password: "{env:EDITOR_PASSWORD}" }] },
  };
  const startAt = async (baseUrl) => newBatch({ target: (await newTarget(fields)).slug, baseUrl });

  test.each(["https://forum.example", "https://api.example"])("%s is not both a visit and a secret host", (baseUrl) =>
    expect(startAt(baseUrl)).rejects.toMatchObject(refusal("invalid_input", "baseUrl")),
  );

  test.each(["https://shop.example", "https://pr-7.preview.shop.example"])(
    "%s is admitted, and the sign-in page keeps its path",
    async (origin) => {
      const { settings } = await getRun(admin, { id: (await startAt(`${origin}/uploads/page`)).runId });
      expect(settings.target.signIn.page).toBe(`${origin}/wiki/?do=login`);
    },
  );
});

describe("baseUrl", () => {
  const allow = [{ host: "*.preview.shop.example" }, { host: "cdn.example", access: "load" }];
  const startAt = async (baseUrl) => newBatch({ target: (await newTarget({ allow })).slug, baseUrl });

  test("a visit host takes the base URL's place", async () => {
    const { runId } = await startAt("https://pr-7.preview.shop.example/app");
    const { settings } = await getRun(admin, { id: runId });
    expect(settings.target.baseUrl).toBe("https://pr-7.preview.shop.example/app");
  });

  test.each(["https://other.example", "https://cdn.example", "http://shop.example", "https://shop.example:8443"])(
    "%s is refused",
    (baseUrl) => expect(startAt(baseUrl)).rejects.toMatchObject(refusal("invalid_input", "baseUrl")),
  );
});

describe("an idempotency key", () => {
  const request = async (idempotencyKey) => ({
    target: (await newTarget()).slug,
    cast: (await newCast()).slug,
    idempotencyKey,
  });

  test("starts one batch, also under a race and after the target is archived", async () => {
    const sent = await request("build-1");
    const answers = await Promise.all(Array.from({ length: 8 }, () => newBatch(sent)));
    await archiveTarget(admin, { slug: sent.target });
    for (const answer of answers) expect(answer).toEqual(await newBatch(sent));
    expect((await listBatches(admin, { target: sent.target })).items).toHaveLength(1);
    expect(await jobsOf(answers[0].runId)).toHaveLength(1);
  });

  test("is a conflict with another body", async () => {
    const sent = await request("build-2");
    await newBatch(sent);
    await expect(newBatch({ ...sent, commit: "abc" })).rejects.toMatchObject(refusal("conflict", "idempotencyKey"));
  });
});

describe("the result", () => {
  test("is null until the runs end, and then follows the board", async () => {
    const { id, batch } = await newFinding({ severity: "high" });
    const result = async () => (await getBatch(admin, batch)).result;
    expect(await getBatch(admin, batch)).toMatchObject({ status: "running", result: null });
    await endRun(batch.runId, COMPLETED);
    expect(await result()).toBe("needs_review");
    await decideFinding(admin, { id, status: "confirmed", acknowledged: true });
    expect(await result()).toBe("failed");
    await reopenFinding(admin, await seen(id));
    await decideFinding(admin, { id, status: "rejected", reason: "Intended." });
    expect(await result()).toBe("passed");
  });

  test("counts only what its own runs saw", async () => {
    const { target, batch } = await newFinding({ severity: "high" });
    const later = await runningBatch({ target });
    await Promise.all([endRun(batch.runId, COMPLETED), endRun(later.runId, COMPLETED)]);
    expect((await listBatches(admin, { target })).items.map(({ result }) => result)).toEqual([
      "passed",
      "needs_review",
    ]);
  });

  test("is incomplete when a goal was missed after a block", async () => {
    const batch = await runningBatch();
    await recordEvent(batch.runId, { kind: "write_blocked", detail: "Blocked." });
    await recordEvent(batch.runId, { kind: "provider_retry", detail: "Retried." });
    await endRun(batch.runId, { ...COMPLETED, goalMet: false });
    expect(await getBatch(admin, batch)).toMatchObject({ status: "done", result: "incomplete" });
  });
});

test("cancelling ends queued runs at once and asks running ones to stop", async () => {
  const batch = await newBatch({ cast: (await newCast([persona("ann", "buy", "return")])).slug });
  await claimRun(batch.runId, await newWorker());
  expect((await cancelBatch(admin, batch)).runs).toMatchObject([
    { status: "running", cancelRequested: true },
    { status: "done", outcome: "cancelled" },
  ]);
});
