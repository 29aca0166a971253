import { randomUUID } from "node:crypto";
import { afterAll, beforeAll, expect } from "vitest";
import { closeDb } from "@/lib/db/client";
import { installQueues } from "@/lib/db/queues";
import type { BatchInput } from "@/lib/domain/batch";
import type { CastInput } from "@/lib/domain/cast";
import type { Actor, Role } from "@/lib/domain/permissions";
import type { Sighting, Step } from "@/lib/domain/record";
import type { TargetInput } from "@/lib/domain/target";
import { startBatch } from "../batches/start-batch";
import { createCast } from "../casts/create-cast";
import { listFindings } from "../findings/list-findings";
import { claimRun } from "../runs/lifecycle";
import { recordSighting, recordStep } from "../runs/record";
import { createTarget } from "../targets/create-target";
import { beat } from "../workers/heartbeat";

export function withQueues() {
  beforeAll(installQueues);
  afterAll(closeDb);
}

export function actor(role: Role, kind: Actor["kind"] = "person"): Actor {
  return { kind, role, id: randomUUID(), name: `${role}-${kind}` };
}

export const admin = actor("admin");

export function uniqueSlug() {
  return `t-${randomUUID()}`;
}

export function newTarget(fields: Partial<TargetInput> = {}) {
  return createTarget(admin, { slug: uniqueSlug(), baseUrl: "https://shop.example", ...fields });
}

export function persona(slug: string, ...scenarios: string[]): CastInput["personas"][number] {
  return { slug, prompt: "You are shopping.", scenarios: scenarios.map((slug) => ({ slug, goal: "Buy a lamp." })) };
}

export function newCast(personas = [persona("shopper", "buy")]) {
  return createCast(admin, { slug: uniqueSlug(), personas });
}

export async function newBatch(fields: Partial<BatchInput> = {}) {
  const target = fields.target ?? (await newTarget()).slug;
  const cast = fields.cast ?? (await newCast()).slug;
  const started = await startBatch(admin, { ...fields, target, cast });
  return { ...started, target, cast, runId: started.runIds[0] };
}

export async function newWorker(modelId: string | null = null, secretNames: string[] = []) {
  const worker = { id: randomUUID(), modelId };
  await beat({ ...worker, secretNames });
  return worker;
}

/** A batch of one run that a worker has claimed and that has taken one step. */
export async function runningBatch(fields: Partial<BatchInput> = {}) {
  const batch = await newBatch(fields);
  const worker = await newWorker();
  await claimRun(batch.runId, worker);
  await recordStep(batch.runId, step());
  return { ...batch, worker };
}

export function step(fields: Partial<Step> = {}): Step {
  return {
    n: 1,
    tool: "visit",
    input: { url: "/" },
    action: "Opened /",
    failed: false,
    thought: "",
    url: "https://shop.example/",
    title: "Shop",
    observation: 'button "Pay" @e1',
    hiddenText: "",
    problems: [],
    durationMs: 5,
    ...fields,
  };
}

export function sighting(fields: Partial<Sighting> = {}): Sighting {
  return {
    source: "model",
    title: "Pay does nothing",
    kind: "bug",
    severity: "medium",
    symptom: "not-operable",
    steps: [1],
    expected: "An order",
    actual: "Nothing",
    route: "/",
    locus: 'button "Pay"',
    fingerprint: "pay",
    ...fields,
  };
}

/** A pending finding on a target of its own. */
export async function newFinding(fields: Partial<Sighting> = {}) {
  const batch = await runningBatch();
  await recordSighting(batch.runId, sighting(fields));
  const { items } = await listFindings(admin, { target: batch.target });
  return { ...items[0], batch };
}

/** How each of several calls made at once ended: `ok` or the error's code, sorted. */
export async function race(calls: Promise<unknown>[]) {
  const settled = await Promise.allSettled(calls);
  return settled.map((result) => (result.status === "fulfilled" ? "ok" : result.reason.code)).sort();
}

/** Matches an error with this code that names the field. */
export function refusal(code: string, field: string) {
  return { code, fields: { [field]: expect.any(String) } };
}
