import { describe, expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { findingViewSchema } from "@/lib/domain/views/finding";
import { recordSighting } from "../runs/record";
import { newFinding, race, refusal, sighting, withQueues } from "../testing/fixtures";
import { decideFinding } from "./decide-finding";
import { fileFinding } from "./file-finding";
import { getFinding } from "./get-finding";
import { reopenFinding } from "./reopen-finding";
import { reviewer, seen, token } from "./testing/board";

withQueues();

const confirm = (id, more = {}, who = reviewer) => decideFinding(who, { id, status: "confirmed", ...more });
const reject = (id, more = {}, who = reviewer) =>
  decideFinding(who, { id, status: "rejected", reason: "No.", ...more });

test("every decision and undo is logged with who and why", async () => {
  const { id } = await newFinding();
  await reject(id, { reason: undefined }, token);
  await reopenFinding(reviewer, await seen(id));
  await confirm(id, { reason: "Seen it too." });
  expect(findingViewSchema.parse(await getFinding(reviewer, { id })).history).toMatchObject([
    { status: "confirmed", text: "Seen it too.", by: { kind: "person", name: reviewer.name } },
    { status: "pending" },
    { status: "rejected", text: null, by: { kind: "token", name: token.name } },
  ]);
});

test("a person must give a reason to reject", async () => {
  const { id } = await newFinding();
  await expect(reject(id, { reason: "  " })).rejects.toMatchObject(refusal("invalid_input", "reason"));
});

test("of several reviewers at once, one decides and the others are told", async () => {
  const { id } = await newFinding();
  expect(await race([confirm(id), reject(id), confirm(id), reject(id)])).toEqual([...Array(3).fill("conflict"), "ok"]);
  expect((await getFinding(reviewer, { id })).history).toHaveLength(1);
});

test("a decision is overturned or undone only from the version that holds it", async () => {
  const { id, version: stale } = await newFinding();
  const { version } = await confirm(id);
  await expect(reject(id, { expectedVersion: stale })).rejects.toMatchObject({ code: "conflict" });
  await expect(reopenFinding(reviewer, { id, expectedVersion: stale })).rejects.toMatchObject({ code: "conflict" });
  expect(await reject(id, { expectedVersion: version })).toMatchObject({ status: "rejected" });
});

describe("the confirm step", () => {
  test.each([{ severity: "high" }, { kind: "security", severity: "low" }])("no token decides %o", async (fields) => {
    const { id } = await newFinding(fields);
    expect(await race([confirm(id, { acknowledged: true }, token), reject(id, {}, token)])).toEqual([
      "forbidden",
      "forbidden",
    ]);
    await reject(id);
    await expect(reopenFinding(token, { id })).rejects.toMatchObject({ code: "forbidden" });
  });

  test("a person must acknowledge a high-severity finding", async () => {
    const { id } = await newFinding({ severity: "high" });
    await expect(confirm(id)).rejects.toMatchObject(refusal("invalid_input", "acknowledged"));
    expect(await confirm(id, { acknowledged: true })).toMatchObject({ status: "confirmed" });
  });

  test("a decision that meets a sighting in flight sees the severity that it brings", async () => {
    const { id, batch } = await newFinding();
    const run = await db().run.findUniqueOrThrow({ where: { id: batch.runId }, include: { batch: true } });
    const { decided } = await db().$transaction(async (tx) => {
      await fileFinding(tx, run, sighting({ severity: "high" }));
      const decided = race([confirm(id, {}, token)]);
      await expect
        .poll(() => db().$queryRaw`SELECT 1 FROM pg_locks WHERE NOT granted`, { timeout: 20_000 })
        .not.toEqual([]);
      return { decided };
    });
    expect(await decided).toEqual(["forbidden"]);
  });
});

test.each([
  ["rejected", "low", "low", "rejected"],
  ["rejected", "medium", "low", "rejected"],
  ["rejected", "low", "medium", "pending"],
  ["confirmed", "low", "medium", "confirmed"],
  ["confirmed", "medium", "high", "pending"],
  ["confirmed", "high", "high", "confirmed"],
])("%s as %s and then seen as %s, a finding is %s", async (status, first, second, expected) => {
  const { id, batch } = await newFinding({ severity: first });
  await decideFinding(reviewer, { id, status, reason: "Because.", acknowledged: true });
  await recordSighting(batch.runId, sighting({ severity: second }));
  const finding = await getFinding(reviewer, { id });
  expect(finding.status).toBe(expected);
  expect(finding.history.find(({ kind }) => kind === "status")).toMatchObject({
    status: expected,
    by: { kind: expected === status ? "person" : "harness" },
  });
});
