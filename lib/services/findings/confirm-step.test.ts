import { expect, test } from "vitest";
import { newFinding, race, refusal, runningBatch, withQueues } from "../testing/fixtures";
import { decideFinding } from "./decide-finding";
import { decideFindings } from "./decide-findings";
import { editFinding } from "./edit-finding";
import { reopenFinding } from "./reopen-finding";
import { splitFinding } from "./split-finding";
import { bringTo, file, merge, read, reviewer, seen, token } from "./testing/board";
import { undoDecision } from "./undo-decision";

withQueues();

const edit = async (id, severity, who = reviewer) => editFinding(who, { ...(await seen(id)), severity });
const undo = async (id, who = reviewer) => undoDecision(who, await seen(id));

async function expectConfirmStep(id) {
  expect(await read(id)).toMatchObject({ status: "pending", needsAcknowledgement: true });
  const confirm = { id, status: "confirmed" };
  await expect(decideFinding(reviewer, confirm)).rejects.toMatchObject(refusal("invalid_input", "acknowledged"));
  await expect(decideFinding(token, { ...confirm, acknowledged: true })).rejects.toMatchObject({ code: "forbidden" });
}

test("bulk decides the others and says why not the high-severity one", async () => {
  const batch = await runningBatch();
  const ids = [await file(batch, { severity: "high" }), await file(batch, { fingerprint: "b" }), crypto.randomUUID()];
  const input = { findings: ids.map((id) => ({ id })), status: "confirmed" };
  await expect(decideFindings(reviewer, { ...input, acknowledged: true })).rejects.toMatchObject({
    code: "invalid_input",
  });
  expect((await decideFindings(reviewer, input)).items).toMatchObject([
    { error: { code: "invalid_input" } },
    { finding: { status: "confirmed" } },
    { error: { code: "not_found" } },
  ]);
  await expectConfirmStep(ids[0]);
});

test("lowering the severity first skips nothing, and a token cannot lower it", async () => {
  const { id } = await newFinding({ severity: "high" });
  await expect(edit(id, "low", token)).rejects.toMatchObject({ code: "forbidden" });
  expect(await edit(id, "low")).toMatchObject({ severity: "low" });
  await expectConfirmStep(id);
});

test.each(["confirmed", "rejected"])("raising to high what a token %s makes it pending, for good", async (status) => {
  const { id } = await newFinding();
  await decideFinding(token, { id, status });
  await edit(id, "high", token);
  await expect(undo(id)).rejects.toMatchObject({ code: "conflict" });
  await expectConfirmStep(id);
});

test("undo brings back no confirmation of a high-severity finding", async () => {
  const { id } = await newFinding({ severity: "high" });
  await bringTo(id, "confirmed");
  await reopenFinding(reviewer, await seen(id));
  await expect(undo(id)).rejects.toMatchObject({ code: "conflict" });
  await expectConfirmStep(id);
});

test("a fixed finding that has since become high is not confirmed by undo", async () => {
  const { id } = await newFinding();
  await bringTo(id, "fixed");
  await edit(id, "high");
  await expect(undo(id)).rejects.toMatchObject({ code: "conflict" });
  await expect(decideFinding(reviewer, { ...(await seen(id)), status: "confirmed" })).rejects.toMatchObject(
    refusal("invalid_input", "acknowledged"),
  );
});

test.each([
  ["pending", "high", "confirmed", "low"],
  ["pending", "high", "confirmed", "high"],
  ["confirmed", "high", "confirmed", "low"],
  ["confirmed", "low", "pending", "high"],
  ["pending", "high", "fixed", "low"],
  ["pending", "high", "rejected", "low"],
])("%s %s merged into %s %s needs the confirm step", async (status, severity, intoStatus, intoSeverity) => {
  const batch = await runningBatch();
  const [id, into] = [await file(batch, { severity }), await file(batch, { severity: intoSeverity, fingerprint: "b" })];
  await bringTo(id, status);
  await bringTo(into, intoStatus);
  expect(await race([merge(id, into, token)])).toEqual(["forbidden"]);
  expect(await merge(id, into)).toMatchObject({ severity: "high" });
  await expectConfirmStep(into);
});

test("a lowered finding takes the confirm step with it into a merge", async () => {
  const batch = await runningBatch();
  const [id, into] = [await file(batch, { severity: "high" }), await file(batch, { fingerprint: "b" })];
  await edit(id, "low");
  await bringTo(into, "confirmed");
  await merge(id, into);
  await expectConfirmStep(into);
});

test("a more severe sighting of a merged finding reopens the one that it went into, and a split keeps that", async () => {
  const batch = await runningBatch();
  const [id, into] = [await file(batch), await file(batch, { fingerprint: "b" })];
  await merge(id, into);
  await bringTo(into, "confirmed");
  await file(batch, { severity: "high" });
  await expectConfirmStep(into);

  await bringTo(into, "confirmed");
  const input = { ...(await seen(into)), sighting: (await read(into)).merged[0].sightingId };
  await expect(splitFinding(token, input)).rejects.toMatchObject({ code: "forbidden" });
  await splitFinding(reviewer, input);
  await expectConfirmStep(id);
});

test("a security finding cannot be merged out of sight", async () => {
  const batch = await runningBatch();
  const [id, into] = [await file(batch, { kind: "security" }), await file(batch, { fingerprint: "b" })];
  await expect(merge(id, into)).rejects.toMatchObject(refusal("invalid_input", "into"));
});
