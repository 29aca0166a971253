import { expect, test } from "vitest";
import { severityRank } from "@/lib/domain/finding";
import { recordEvent, recordSighting, recordStep } from "../runs/record";
import { admin, newFinding, newTarget, refusal, runningBatch, sighting, step, withQueues } from "../testing/fixtures";
import { decideFinding } from "./decide-finding";
import { getFinding } from "./get-finding";
import { listFindings } from "./list-findings";

withQueues();

test("sightings from runs at once make one pending finding with the highest severity", async () => {
  const { slug: target } = await newTarget();
  const severities = ["low", "high", "medium", "low", "medium", "low"];
  const batches = await Promise.all(severities.map(() => runningBatch({ target })));
  await Promise.all(batches.map(({ runId }, n) => recordSighting(runId, sighting({ severity: severities[n] }))));
  const { items } = await listFindings(admin, { target });
  expect(items).toMatchObject([{ status: "pending", severity: "high", sightingCount: 6 }]);
});

test("one fingerprint on two targets is two findings", async () => {
  expect((await newFinding()).id).not.toBe((await newFinding()).id);
});

test("the evidence is the most severe sighting's cited steps, unless another sighting is asked for", async () => {
  const { id, batch } = await newFinding({ severity: "low" });
  await recordStep(batch.runId, step({ n: 2, observation: "Error 500" }));
  for (const n of [1, 2]) await recordEvent(batch.runId, { kind: "write_blocked", step: n, detail: "Blocked." });
  await recordSighting(batch.runId, sighting({ severity: "high", steps: [2], title: "Paying crashes" }));
  await recordSighting(batch.runId, sighting({ severity: "low" }));
  const finding = await getFinding(admin, { id });
  expect(finding).toMatchObject({
    title: "Paying crashes",
    evidence: {
      sighting: { persona: "shopper", driver: "explorer" },
      steps: [{ observation: "Error 500" }],
      events: [{ step: 2 }],
    },
  });
  const newest = await getFinding(admin, { id, sighting: finding.sightings[0].id });
  expect(newest.evidence.steps).toMatchObject([{ n: 1 }]);
});

test("pages of any size hold each finding once, most severe first and then newest first", async () => {
  const { target, runId } = await runningBatch();
  const filed = "low high medium high low low high medium"
    .split(" ")
    .map((severity, n) => ({ severity, fingerprint: `${n}` }));
  for (const fields of filed) await recordSighting(runId, sighting(fields));
  const expected = filed.toReversed().sort((a, b) => severityRank(b.severity) - severityRank(a.severity));
  for (const limit of [1, 2, 3, 4, 8, 9]) {
    const pages = [await listFindings(admin, { target, limit })];
    while (pages.at(-1).nextCursor)
      pages.push(await listFindings(admin, { target, limit, cursor: pages.at(-1).nextCursor }));
    expect(pages.flatMap((page) => page.items)).toMatchObject(expected);
    expect(pages).toHaveLength(Math.ceil(filed.length / limit));
  }
});

test("filters narrow the list, and the counts follow all but the status", async () => {
  const { id, target } = await newFinding({ severity: "low" });
  const later = await runningBatch({ target });
  await recordSighting(later.runId, sighting({ fingerprint: "other" }));
  await decideFinding(admin, { id, status: "confirmed" });
  expect(await listFindings(admin, { target, status: "confirmed" })).toMatchObject({
    items: [{ id }],
    counts: { pending: 1, confirmed: 1, rejected: 0, fixed: 0 },
  });
  const onlyOther = { items: [{ fingerprint: "other" }], counts: { pending: 1, confirmed: 0 } };
  expect(await listFindings(admin, { batch: later.id })).toMatchObject(onlyOther);
  expect(await listFindings(admin, { target, severity: "medium" })).toMatchObject(onlyOther);
});

test("a mistyped target is an error and not an empty list", async () => {
  await expect(listFindings(admin, { target: "nope" })).rejects.toMatchObject(refusal("not_found", "target"));
});
