import { randomUUID } from "node:crypto";
import { encode } from "next-auth/jwt";
import { beforeAll, describe, expect, test } from "vitest";
import { z } from "zod";
import { db } from "@/lib/db/client";
import { bootstrap } from "@/lib/services/access/bootstrap";
import { defineOperation } from "@/lib/services/operation";
import { recordScreenshot } from "@/lib/services/runs/record";
import { newFinding, persona, refusal, runningBatch, uniqueSlug, withQueues } from "@/lib/services/testing/fixtures";
import { MAX_BODY_BYTES } from "./body";
import { toRoute } from "./route";
import { COOKIES } from "./session";
import { send, TOKEN } from "./testing/send";

withQueues();
process.env.AUTH_SECRET = "a secret for these tests alone";
beforeAll(() => bootstrap({ token: TOKEN, email: "ann@example.com", password: "correct horse" }));

async function sessionCookie(secret = process.env.AUTH_SECRET, personId?: string) {
  const { name } = COOKIES.sessionToken;
  const token = { personId: personId ?? (await db().person.findFirstOrThrow()).id, version: 1 };
  return { cookie: `${name}=${await encode({ token, secret, salt: name })}` };
}

test("a script gets from a new target to a cancelled batch", async () => {
  const slug = uniqueSlug();
  const target = { slug, baseUrl: "localhost:3000" };
  expect(await send("POST /v1/targets", target)).toMatchObject({ status: 201, body: { slug, readOnly: true } });
  const updated = await send(`PUT /v1/targets/${slug}`, { ...target, readOnly: false, expectedVersion: 1 });
  expect(updated).toMatchObject({ status: 200, body: { readOnly: false, version: 2 } });
  expect((await send("POST /v1/casts", { slug, personas: [persona("ann", "buy")] })).status).toBe(201);

  const headers = { authorization: `Bearer ${TOKEN}`, "Idempotency-Key": "build-1" };
  const started = await send("POST /v1/batches", { target: slug, cast: slug }, headers);
  expect(started.status).toBe(202);
  expect((await send("POST /v1/batches", { cast: slug, target: slug }, headers)).body).toEqual(started.body);

  await send(`POST /v1/batches/${started.body.id}/cancel`);
  const { body: batch } = await send(`GET /v1/batches/${started.body.id}`);
  expect(batch).toMatchObject({ status: "done", result: "incomplete", runs: [{ outcome: "cancelled" }] });
  const { body: run } = await send(`GET /v1/runs/${batch.runs[0].id}`);
  expect(run).toMatchObject({ outcome: "cancelled", steps: [], events: [], sightings: [], usage: { modelCalls: 0 } });
});

test("a token lists findings and decides all but the high ones", async () => {
  const [medium, high] = [await newFinding(), await newFinding({ severity: "high" })];
  const listed = await send(`GET /v1/findings?target=${medium.target}&status=`);
  expect(listed.body).toMatchObject({ items: [{ id: medium.id, sightingCount: 1 }], nextCursor: null });
  expect((await send(`POST /v1/findings/${medium.id}/decision`, { status: "rejected" })).status).toBe(200);
  const redirected = { status: "confirmed", acknowledged: true, id: medium.id };
  expect((await send(`POST /v1/findings/${high.id}/decision`, redirected)).status).toBe(403);
});

describe("who is calling", () => {
  test("health needs nobody", async () => {
    expect(await send("GET /health", undefined, {})).toMatchObject({ status: 200, body: { status: "ok" } });
  });

  test.each([{}, { authorization: "Bearer wrong" }, { authorization: TOKEN }])("%o is refused", async (headers) => {
    const { status, body } = await send("POST /v1/targets", "{not json", headers);
    expect([status, body.error.code]).toEqual([401, "unauthenticated"]);
  });

  test("a session can read and cannot write", async () => {
    const cookie = await sessionCookie();
    expect((await send("GET /v1/dashboard", undefined, cookie)).status).toBe(200);
    expect((await send("POST /v1/targets", { slug: "a", baseUrl: "a.example" }, cookie)).status).toBe(401);
  });

  test("a session under another key, or of a person who is gone, is nobody", async () => {
    for (const cookie of [await sessionCookie("another key"), await sessionCookie(undefined, randomUUID())]) {
      expect((await send("GET /v1/dashboard", undefined, cookie)).status).toBe(401);
    }
  });
});

test("a screenshot needs a caller and is cached in private", async () => {
  const { runId } = await runningBatch();
  const route = `GET /v1/runs/${runId}/steps/1/screenshot`;
  expect((await send(route)).status).toBe(404);
  await recordScreenshot(runId, 1, Buffer.from("image"));
  expect((await send(route, undefined, {})).status).toBe(401);
  expect(await send(route)).toMatchObject({
    body: "image",
    headers: {
      "content-type": "image/jpeg",
      "cache-control": "private, max-age=31536000, immutable",
      "x-content-type-options": "nosniff",
    },
  });
});

test.each([
  ["POST /v1/targets", "{not json", "invalid_input", "body"],
  ["POST /v1/targets", "[]", "invalid_input", "body"],
  ["POST /v1/targets", undefined, "invalid_input", "slug"],
  ["POST /v1/targets", { slug: "a", baseUrl: "a.example", readonly: false }, "invalid_input", "readonly"],
  ["POST /v1/targets", { slug: "a", baseUrl: "a.example", notes: "\0" }, "invalid_input", "notes"],
  ["POST /v1/batches", { target: "a", cast: "a", commit: "\ud800" }, "invalid_input", "commit"],
  ["GET /v1/targets/a%00", undefined, "invalid_input", "slug"],
  ["GET /v1/targets?cursor=%00", undefined, "invalid_input", "cursor"],
  ["GET /v1/findings?cursor=high.nope", undefined, "invalid_input", "cursor"],
  ["GET /v1/findings?target=%00", undefined, "invalid_input", "target"],
  ["GET /v1/findings?limit=1000", undefined, "invalid_input", "limit"],
  ["GET /v1/findings?state=pending", undefined, "invalid_input", "state"],
  ["GET /v1/runs/nope", undefined, "not_found", "id"],
  [`GET /v1/runs/${"0".repeat(8)}-0000-7000-8000-${"0".repeat(12)}/steps/99999999999`, undefined, "not_found", "n"],
])("%s with %o is %s, naming %s", async (route, sent, code, field) => {
  expect((await send(route, sent)).body.error).toMatchObject(refusal(code, field));
});

test("an unknown path gets the error shape", async () => {
  expect(await send("GET /v1/nothing/here")).toMatchObject({ status: 404, body: { error: { code: "not_found" } } });
});

test("a body over the limit is refused without being read to its end", async () => {
  const endless = new ReadableStream({ pull: (stream) => stream.enqueue(new Uint8Array(65_536)) });
  expect((await send("POST /v1/targets", endless)).status).toBe(413);
  const announced = { authorization: `Bearer ${TOKEN}`, "content-length": `${MAX_BODY_BYTES + 1}` };
  expect((await send("POST /v1/targets", new ReadableStream(), announced)).status).toBe(413);
});

test("an unexpected error is not shown", async () => {
  const run = () => Promise.reject(new Error("table layout"));
  const route = toRoute(defineOperation({ permission: "anyone", input: z.object({}), run }));
  const response = await route(new Request("http://localhost/"), { params: Promise.resolve({}) });
  expect(response.status).toBe(500);
  expect(await response.text()).not.toContain("table layout");
});
