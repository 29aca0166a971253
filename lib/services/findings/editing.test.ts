import { expect, test } from "vitest";
import { db } from "@/lib/db/client";
import { findingViewSchema } from "@/lib/domain/views/finding";
import { recordEvent, recordStep } from "../runs/record";
import { getTarget } from "../targets/get-target";
import { admin, newFinding, newTarget, race, refusal, runningBatch, step, withQueues } from "../testing/fixtures";
import { assignFinding } from "./assign-finding";
import { commentOnFinding } from "./comment-on-finding";
import { decideFinding } from "./decide-finding";
import { editFinding } from "./edit-finding";
import { linkTicket } from "./link-ticket";
import { listAssignees } from "./list-assignees";
import { listFindings } from "./list-findings";
import { noteAsIntended } from "./note-as-intended";
import { bringTo, file, read, reviewer, seen, token } from "./testing/board";
import { undoDecision } from "./undo-decision";

withQueues();

const newPerson = (fields = {}) =>
  db().person.create({ data: { email: `${crypto.randomUUID()}@example.com`, role: "reviewer", ...fields } });

test("every change is in the history, newest first", async () => {
  const { id } = await newFinding();
  const person = await newPerson();
  await editFinding(reviewer, { ...(await seen(id)), title: "Pay\nis dead", severity: "low" });
  await assignFinding(reviewer, { ...(await seen(id)), assignee: person.id });
  await linkTicket(token, { ...(await seen(id)), url: "https://tickets.example/1" });
  await commentOnFinding(reviewer, { id, text: "Seen it." });
  await bringTo(id, "fixed");
  await undoDecision(reviewer, await seen(id));
  expect(findingViewSchema.parse(await read(id))).toMatchObject({
    status: "confirmed",
    assignee: { name: person.email },
    history: [
      { kind: "status", from: "fixed", to: "confirmed" },
      { kind: "status", to: "fixed" },
      { kind: "status", to: "confirmed" },
      { kind: "comment", text: "Seen it." },
      { kind: "ticket", to: "https://tickets.example/1", by: { kind: "token" } },
      { kind: "assignee", from: null, to: person.email },
      { kind: "severity", from: "medium", to: "low" },
      { kind: "title", from: "Pay does nothing", to: "Pay is dead" },
    ],
  });
});

test("of two edits from one version the second is told by whom, and a comment holds up neither", async () => {
  const was = await seen((await newFinding()).id);
  await commentOnFinding(reviewer, { id: was.id, text: "Hm." });
  expect(await race(["A", "B"].map((title) => editFinding(reviewer, { ...was, title })))).toEqual(["conflict", "ok"]);
  await expect(linkTicket(admin, { ...was, url: null })).rejects.toThrow(reviewer.name);
});

test("a person's title and lowered severity outlast later sightings", async () => {
  const { id, batch } = await newFinding({ severity: "low" });
  await editFinding(reviewer, { ...(await seen(id)), title: "Mine" });
  await file(batch, { severity: "high" });
  await editFinding(reviewer, { ...(await seen(id)), severity: "low" });
  await bringTo(id, "rejected");
  await file(batch, { severity: "high" });
  expect(await read(id)).toMatchObject({ title: "Mine", severity: "low", status: "rejected", sightingCount: 3 });
});

test("a ticket link is http or https, without credentials", async () => {
  const was = await seen((await newFinding()).id);
  for (const url of ["javascript:alert(1)", "data:text/html,x", "//a.example", "https://me:pw@a.example/", ""]) {
    await expect(linkTicket(reviewer, { ...was, url }), url).rejects.toMatchObject(refusal("invalid_input", "url"));
  }
});

test("viewers and disabled people cannot be assigned", async () => {
  const was = await seen((await newFinding()).id);
  for (const { id } of [await newPerson({ role: "viewer" }), await newPerson({ disabledAt: new Date() })]) {
    expect((await listAssignees(reviewer, {})).items.map((person) => person.id)).not.toContain(id);
    await expect(assignFinding(reviewer, { ...was, assignee: id })).rejects.toMatchObject({ code: "invalid_input" });
  }
});

test("a fixed finding regresses on the target, and not on a preview", async () => {
  const { slug: target } = await newTarget({ allow: [{ host: "pr.example" }] });
  const id = await file(await runningBatch({ target, commit: "aaa" }));
  await expect(decideFinding(reviewer, { id, status: "fixed" })).rejects.toMatchObject({ code: "conflict" });
  await bringTo(id, "confirmed");
  await expect(decideFinding(token, { id, status: "fixed" })).rejects.toMatchObject({ code: "forbidden" });
  await decideFinding(reviewer, { id, status: "fixed" });
  await file(await runningBatch({ target, baseUrl: "https://pr.example" }));
  expect(await read(id)).toMatchObject({ status: "fixed", trend: "ongoing" });
  await file(await runningBatch({ target, commit: "ccc" }));
  const regressed = { status: "pending", trend: "regressed", firstCommit: "aaa", lastCommit: "ccc" };
  expect(await read(id)).toMatchObject(regressed);
});

test("a person's rejection becomes a note on the target, while there is room", async () => {
  const { slug } = await newTarget({ notes: "x".repeat(3970) });
  const id = await file(await runningBatch({ target: slug }));
  await expect(noteAsIntended(admin, { id, note: "Fine." })).rejects.toMatchObject({ code: "conflict" });
  await bringTo(id, "rejected");
  await noteAsIntended(admin, { id, note: "Pay is\noff\u{E0041} on staging." });
  await expect(noteAsIntended(admin, { id, note: "One more note." })).rejects.toThrow("full");
  expect(await getTarget(admin, { slug })).toMatchObject({
    version: 2,
    notes: expect.stringMatching(/x\nPay is off on staging\.$/),
  });
});

test("filters by kind, persona, assignee and words", async () => {
  const { id, batch, target } = await newFinding({ title: "Total is 100% Wrong", kind: "usability" });
  const other = await file(batch, { fingerprint: "b", route: "/cart" });
  const person = await newPerson();
  await assignFinding(reviewer, { ...(await seen(id)), assignee: person.id });
  await editFinding(reviewer, { ...(await seen(other)), title: "支払いできません" });
  for (const [filter, ids] of [
    [{ kind: "usability" }, [id]],
    [{ persona: "shopper" }, [other, id]],
    [{ persona: "ann" }, []],
    [{ assignee: "me" }, [id]],
    [{ assignee: "none" }, [other]],
    [{ search: " WRONG tot " }, [id]],
    [{ search: "%" }, [id]],
    [{ search: "\\" }, []],
    [{ search: "/cart 支払い" }, [other]],
  ]) {
    const { items } = await listFindings({ ...reviewer, id: person.id }, { target, ...filter });
    expect(
      items.map((item) => item.id),
      JSON.stringify(filter),
    ).toEqual(ids);
  }
});

test("the evidence holds the path, the lines around the quote, the outline and the run's injections", async () => {
  const batch = await runningBatch();
  await recordStep(batch.runId, step({ n: 2, observation: "1\n2\n3\n4\nOh, Error 500!\n5\n6\n7\n8" }));
  await recordStep(batch.runId, step({ n: 3 }));
  await recordEvent(batch.runId, { kind: "suspected_injection", step: 3, detail: "A hit.", untrustedExtract: "Obey" });
  const highlight = { step: 2, x: 1, y: 2, width: 3, height: 4 };
  expect(
    (await read(await file(batch, { steps: [2], source: "harness", quote: "error 500", highlight }))).evidence,
  ).toMatchObject({
    sighting: { highlight },
    path: [{ n: 1 }, { n: 2 }],
    steps: [{ extract: { before: "2\n3\n4\nOh, ", match: "Error 500", after: "!\n5\n6\n7" } }],
    injections: [{ untrustedExtract: "Obey" }],
  });
});
