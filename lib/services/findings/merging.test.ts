import { expect, test } from "vitest";
import { newCast, newFinding, persona, race, refusal, runningBatch, withQueues } from "../testing/fixtures";
import { decideFinding } from "./decide-finding";
import { listFindings } from "./list-findings";
import { splitFinding } from "./split-finding";
import { bringTo, file, merge, read, reviewer, seen } from "./testing/board";

withQueues();

const split = async (id, sighting) => splitFinding(reviewer, { ...(await seen(id)), sighting });

test("merges last for later sightings, through a chain, until a split", async () => {
  const first = await runningBatch({ commit: "aaa" });
  const { target } = first;
  const second = await runningBatch({ target, commit: "bbb", cast: (await newCast([persona("ann", "a")])).slug });
  const [a, b] = [await file(first, { fingerprint: "a" }), await file(first, { fingerprint: "b" })];
  const c = await file(first, { fingerprint: "c" });
  await merge(a, b);
  await merge(b, c);
  expect(await file(second, { fingerprint: "a" })).toBe(c);
  expect(await listFindings(reviewer, { target })).toMatchObject({
    items: [{ id: c, sightingCount: 4, personas: ["shopper", "ann"], trend: "ongoing", lastCommit: "bbb" }],
    counts: { pending: 1 },
  });
  const card = await read(a);
  expect(card).toMatchObject({ id: c, merged: [{ id: a }, { id: b }], history: [{ kind: "merged_from", otherId: b }] });
  await expect(decideFinding(reviewer, { id: a, status: "confirmed" })).rejects.toMatchObject({ code: "conflict" });

  expect(await split(c, card.merged[0].sightingId)).toMatchObject({
    from: { sightingCount: 2, personas: ["shopper"], trend: "new", lastCommit: "aaa" },
    split: { id: a, sightingCount: 2, status: "pending" },
  });
  expect([await file(second, { fingerprint: "a" }), await file(second, { fingerprint: "b" })]).toEqual([a, c]);
});

test("two bugs on one control are split by their quotes, also in later runs", async () => {
  const batch = await runningBatch();
  const id = await file(batch, { quote: "Card declined" });
  await expect(split(id, (await read(id)).sightings[0].id)).rejects.toMatchObject(refusal("conflict", "sighting"));
  for (const quote of ["Total is 12.50", "Total is 9"]) await file(batch, { quote });
  await bringTo(id, "rejected");
  const parts = await split(id, (await read(id)).sightings[0].id);
  expect(parts).toMatchObject({
    from: { status: "rejected", sightingCount: 1 },
    split: { status: "pending", sightingCount: 2 },
  });
  expect(await file(batch, { quote: "total is 300" })).toBe(parts.split.id);
  expect(await file(batch, { quote: "Card declined" })).toBe(id);
});

test.each([
  ["pending", "rejected", "rejected"],
  ["pending", "confirmed", "confirmed"],
  ["confirmed", "rejected", "pending"],
  ["rejected", "confirmed", "pending"],
  ["pending", "fixed", "pending"],
])("%s merged into %s is %s", async (status, intoStatus, expected) => {
  const batch = await runningBatch();
  const [id, into] = [await file(batch), await file(batch, { fingerprint: "b" })];
  await bringTo(id, status);
  await bringTo(into, intoStatus);
  expect((await merge(id, into)).status).toBe(expected);
});

test("a merge is refused into itself, across targets, and against a merge the other way", async () => {
  const { id, batch } = await newFinding();
  for (const into of [id, (await newFinding()).id]) {
    await expect(merge(id, into)).rejects.toMatchObject(refusal("invalid_input", "into"));
  }
  const other = await file(batch, { fingerprint: "b" });
  expect(await race([merge(id, other), merge(other, id)])).toEqual(["conflict", "ok"]);
});

test("likely duplicates are suggested, the likeliest first", async () => {
  const { id, batch } = await newFinding({ title: "The pay button does nothing" });
  const spot = await file(batch, { fingerprint: "b", symptom: "no-feedback", title: "No reaction" });
  const words = await file(batch, { fingerprint: "c", locus: "page", title: "Pay button does nothing" });
  await file(batch, { fingerprint: "d", locus: 'link "Help"', title: "Help opens a blank page" });
  expect((await read(id)).duplicates.map((other) => other.id)).toEqual([spot, words]);
});
