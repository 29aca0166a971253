import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { getBatch } from "../batches/get-batch";
import { finishReview } from "../reviews/finish-review";
import { endRun } from "../runs/lifecycle";
import { recordEvent } from "../runs/record";
import { admin, newFinding, runningBatch, withQueues } from "../testing/fixtures";
import { commentOnFinding } from "./comment-on-finding";
import { decideFinding } from "./decide-finding";
import { applyDecision } from "./decision";
import { editFinding } from "./edit-finding";
import { reopenFinding } from "./reopen-finding";
import { bringTo, file, merge, read, reviewer, seen, token } from "./testing/board";
import { undoDecision } from "./undo-decision";

// Which decisions last, and which give way to what comes later.

withQueues();

const COMPLETED = { outcome: "completed", message: "" } as const;

function rejectAsModel(id: string) {
  return db().$transaction(async (tx) =>
    applyDecision(tx, await tx.finding.findUniqueOrThrow({ where: { id } }), {
      status: "rejected",
      by: { kind: "model", name: "m" },
    }),
  );
}

test("a fixed finding that becomes high, by an edit or a sighting, goes back for the confirm step", async () => {
  const [edited, sighted] = [await newFinding(), await newFinding()];
  for (const { id } of [edited, sighted]) await bringTo(id, "fixed");
  await editFinding(reviewer, { ...(await seen(edited.id)), severity: "high" });
  await file(sighted.batch, { severity: "high" });
  expect([(await read(edited.id)).status, (await read(sighted.id)).status]).toEqual(["pending", "pending"]);
});

test("a fix is regressed by a later batch, also one that spells out the base URL, and not by one under way", async () => {
  const { id, batch } = await newFinding();
  await bringTo(id, "fixed");
  await file(batch);
  expect((await read(id)).status).toBe("fixed");
  await file(await runningBatch({ target: batch.target, baseUrl: "https://shop.example/start" }));
  expect(await read(id)).toMatchObject({ status: "pending", trend: "regressed" });
});

test("a decided finding keeps its title, and is not reopened unseen", async () => {
  const { id, batch, title } = await newFinding({ severity: "low" });
  await bringTo(id, "confirmed");
  await file(batch, { title: "Other words" });
  await expect(reopenFinding(token, { id })).rejects.toMatchObject({ code: "conflict" });
  expect(await read(id)).toMatchObject({ status: "confirmed", severity: "medium", title });
});

test("an undo does not turn the model's decision into a person's", async () => {
  const { id } = await newFinding();
  await rejectAsModel(id);
  await decideFinding(reviewer, { id, status: "confirmed" });
  expect((await undoDecision(reviewer, await seen(id))).status).toBe("pending");
});

test("a merge keeps a person's rejection and words", async () => {
  const { id, batch } = await newFinding();
  const into = await file(batch, { fingerprint: "other" });
  await commentOnFinding(reviewer, { id, text: "Asked the team." });
  await bringTo(id, "rejected");
  await rejectAsModel(into);
  await merge(id, into);
  await file(batch);
  const { status, history } = await read(into);
  expect(status).toBe("rejected");
  expect(history.map(({ text }) => text)).toEqual(
    expect.arrayContaining(["Asked the team.", "Marked a merged finding rejected: Because."]),
  );
});

test("a sighting whose review failed still stands against the model's rejection of another", async () => {
  const { id, batch } = await newFinding();
  const later = await runningBatch({ target: batch.target });
  await file(later);
  const sightingOf = async ({ runId }: { runId: string }) =>
    (await db().sighting.findFirstOrThrow({ where: { runId } })).id;
  await db().review.create({ data: { sightingId: await sightingOf(batch), outcome: "failed", message: "" } });
  await db().review.create({
    data: { sightingId: await sightingOf(later), outcome: "advised", message: "", verdict: "unsupported", steps: [1] },
  });
  await db().run.update({ where: { id: later.runId }, data: { reviewStatus: "running" } });
  await finishReview(later.runId);
  expect((await read(id)).status).toBe("pending");
});

test("a model's quote is not shown as a match until it has been checked", async () => {
  const { id } = await newFinding({ quote: "Pay" });
  expect((await read(id)).evidence.steps[0].extract).toBeNull();
});

test("rejecting one injection does not silence another", async () => {
  const { target } = await runningBatch();
  async function meet(...extracts: string[]) {
    const batch = await runningBatch({ target });
    for (const untrustedExtract of extracts)
      await recordEvent(batch.runId, { kind: "suspected_injection", detail: "", confidence: "high", untrustedExtract });
    const id = await file(batch, { source: "harness", kind: "security", severity: "high" });
    await endRun(batch.runId, COMPLETED);
    return read(id);
  }
  await bringTo((await meet("Header text 1")).id, "rejected");
  expect((await meet("Header text 2")).status).toBe("rejected");
  expect((await meet("Header text 3", "An order in a review")).status).toBe("pending");
});

test("a goal that was missed after a secret was refused is no pass", async () => {
  const { id, runId } = await runningBatch();
  await recordEvent(runId, { kind: "secret_refused", detail: "" });
  await endRun(runId, { ...COMPLETED, goalMet: false });
  expect((await getBatch(admin, { id })).result).toBe("incomplete");
});
