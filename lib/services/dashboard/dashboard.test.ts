import { subHours } from "date-fns/subHours";
import { beforeEach, expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { NO_USAGE } from "@/lib/domain/record";
import { trendsSchema } from "@/lib/domain/views/trends";
import { cancelBatch } from "../batches/cancel-batch";
import { decideFinding } from "../findings/decide-finding";
import { recordSighting } from "../runs/record";
import { archiveTarget } from "../targets/archive-target";
import { admin, newBatch, newFinding, newTarget, sighting, withQueues } from "../testing/fixtures";
import { getDashboard } from "./get-dashboard";
import { getTrends } from "./get-trends";
import { lowestIdAt } from "./period";

withQueues();
beforeEach(() => db().$executeRaw`TRUNCATE "Target" CASCADE`);

const trends = async () => trendsSchema.parse(await getTrends(admin, { days: 7 }));
const daysAgo = (days) => subHours(new Date(), 24 * days);
const usage = (costUsd) => ({ ...NO_USAGE, modelCalls: 1, costUsd });

/** Another finding of the same run, with these columns. */
async function sibling({ batch }, fingerprint, data) {
  await recordSighting(batch.runId, sighting({ fingerprint, locus: fingerprint }));
  const { id } = await db().finding.findFirstOrThrow({ where: { fingerprint } });
  return db().finding.update({ where: { id }, data });
}

test("the queue counts what is pending and what is the caller's, leaving out merged findings", async () => {
  const { id } = await db().person.create({ data: { email: "ann@example.com", role: "reviewer" } });
  const first = await newFinding({ severity: "high" });
  await sibling(first, "mine", { assigneeId: id });
  await sibling(first, "to fix", { assigneeId: id, status: "confirmed" });
  await sibling(first, "merged", { assigneeId: id, mergedIntoId: first.id });
  expect(await getDashboard({ ...admin, id }, {})).toMatchObject({
    pending: { high: 1, medium: 1, low: 0 },
    assigned: { pending: 1, confirmed: 1 },
  });
  expect((await getDashboard(admin, {})).assigned).toEqual({ pending: 0, confirmed: 0 });
});

test("each target that has run shows its latest batch, newest first", async () => {
  const [older, archived] = [await newBatch(), await newBatch()];
  await newTarget();
  await archiveTarget(admin, { slug: archived.target });
  const other = await newBatch();
  const latest = await newBatch({ target: older.target, commit: "abc1234" });
  await cancelBatch(admin, { id: latest.id });
  expect((await trends()).targets).toMatchObject([
    { slug: older.target, latestBatch: { id: latest.id, result: "incomplete", commit: "abc1234" } },
    { slug: other.target, latestBatch: { status: "queued", result: null } },
  ]);
});

test("new, fixed and regressed findings are counted by day", async () => {
  const first = await newFinding();
  const firstSeenAt = daysAgo(2);
  await db().finding.updateMany({ data: { firstSeenAt } });
  await sibling(first, "too old", { firstSeenAt: daysAgo(8) });
  await sibling(first, "merged", { mergedIntoId: first.id });
  const fixedAt = daysAgo(1);
  const change = { findingId: first.id, version: 1, severity: "medium", byKind: "harness", byName: "Walkon" };
  await db().change.createMany({
    data: [fixedAt, fixedAt, daysAgo(8)].map((createdAt) => ({
      ...change,
      kind: "status",
      status: "fixed",
      createdAt,
    })),
  });
  await db().change.create({ data: { ...change, kind: "comment", status: "fixed" } });
  await db().finding.update({ where: { id: first.id }, data: { status: "fixed" } });
  await recordSighting(first.batch.runId, sighting());

  const { dates, targets } = await trends();
  const { createdAt: regressedAt } = await db().change.findFirstOrThrow({ where: { kind: "regressed" } });
  const oneOn = (time) => dates.map((date) => Number(time.toISOString().startsWith(date)));
  expect(dates).toHaveLength(7);
  expect(targets[0].findings).toEqual({
    new: oneOn(firstSeenAt),
    fixed: oneOn(fixedAt),
    regressed: oneOn(regressedAt),
  });
  expect(Object.values(targets[0].findings).flat().filter(Boolean)).toEqual([1, 1, 1]);
});

test("spend covers the period's runs and reviews, and an unknown price is not zero", async () => {
  const [first, second, old] = [await newFinding(), await newFinding(), await newBatch()];
  const setRun = (id, data) => db().run.update({ where: { id }, data });
  await setRun(first.batch.runId, { usage: usage(2), reviewUsage: usage(0.5) });
  await setRun(second.batch.runId, { usage: usage(1.5) });
  await db().$executeRaw`
    UPDATE "Run" SET id = ${lowestIdAt(daysAgo(8))}::uuid, usage = ${JSON.stringify(usage(100))}::jsonb
    WHERE id = ${old.runId}::uuid`;
  expect(await trends()).toMatchObject({
    spend: { total: { usd: 4 }, runs: { usd: 3.5 }, reviews: { usd: 0.5 } },
    confirmedCount: 0,
    usdPerConfirmed: null,
  });
  expect((await getTrends(admin, {})).spend.total.usd).toBe(104);

  for (const { id } of [first, second]) await decideFinding(admin, { id, status: "confirmed" });
  expect(await trends()).toMatchObject({ confirmedCount: 2, usdPerConfirmed: 2 });
  await db().finding.update({ where: { id: second.id }, data: { status: "rejected" } });
  expect(await trends()).toMatchObject({ confirmedCount: 1, usdPerConfirmed: 4 });

  await setRun(second.batch.runId, { reviewUsage: usage(null) });
  expect(await trends()).toMatchObject({
    spend: { total: { usd: null, knownUsd: 4 }, runs: { usd: 3.5 }, reviews: { usd: null, knownUsd: 0.5 } },
    usdPerConfirmed: null,
  });
});

test("agreement counts the period's verdicts on which a person decided", async () => {
  const first = await newFinding();
  const reviews = [{ personAgreed: true }, { personAgreed: true }, { personAgreed: false }, { personAgreed: null }];
  for (const [index, review] of [...reviews, { personAgreed: false, createdAt: daysAgo(8) }].entries()) {
    const { id: findingId } = await sibling(first, `finding ${index}`, {});
    const { id: sightingId } = await db().sighting.findFirstOrThrow({ where: { findingId } });
    await db().review.create({
      data: { sightingId, outcome: "advised", message: "", verdict: "supported", ...review },
    });
  }
  expect((await trends()).agreement).toEqual({ agreed: 2, disagreed: 1 });
});
