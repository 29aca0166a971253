// A Walkon whose records the tests write through the services, which takes no run of a browser.
import { randomUUID } from "node:crypto";
import { expect, type Page } from "@playwright/test";
import sharp from "sharp";
import { startWalkon } from "@/lib/cli/testing/start-walkon";
import { closeDb, db } from "@/lib/db/client";
import { startScratchCluster } from "@/lib/db/local-postgres/scratch-cluster";
import type { Actor } from "@/lib/domain/permissions";
import { NO_USAGE, type RunEvent, type Sighting, type Step } from "@/lib/domain/record";
import type { Opinion } from "@/lib/domain/review";
import { planRuns } from "@/lib/services/batches/plan-runs";
import { createCast } from "@/lib/services/casts/create-cast";
import { listFindings } from "@/lib/services/findings/list-findings";
import { finishReview } from "@/lib/services/reviews/finish-review";
import { recordAssessment, recordQuoteCheck } from "@/lib/services/reviews/record-review";
import { getRun } from "@/lib/services/runs/get-run";
import { recordEvent, recordScreenshot, recordSighting, recordStep } from "@/lib/services/runs/record";
import { createTarget } from "@/lib/services/targets/create-target";
import { toTarget } from "@/lib/services/targets/target-row";
import { strictTest } from "./fixtures";
import { ADMIN, open, signIn } from "./steps";

export const COLLEAGUE: Actor = { kind: "person", role: "admin", id: randomUUID(), name: "colleague@example.com" };

export const seededTest = strictTest.extend<object, { seededUrl: string }>({
  seededUrl: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
    async ({}, use) => {
      const cluster = await startScratchCluster();
      process.env.DATABASE_URL = cluster.url;
      const admin = { WALKON_INIT_EMAIL: ADMIN.email, WALKON_INIT_PASSWORD: ADMIN.password };
      const walkon = await startWalkon({ env: { ...admin, DATABASE_URL: cluster.url } });
      await use(walkon.url);
      await Promise.all([walkon.stop(), closeDb()]);
      await cluster.remove();
    },
    { scope: "worker", timeout: 300_000 },
  ],
  baseURL: ({ seededUrl }, use) => use(seededUrl),
  page: async ({ page }, use) => {
    await open(page, "/sign-in");
    await signIn(page, ADMIN);
    await use(page);
  },
});

/** Waits for the card to respond, which is after the shell around it does. */
export async function openBoard(page: Page, query: string) {
  await open(page, `/board?${query}`);
  await expect(page.getByPlaceholder("Add a comment")).toBeEnabled();
}

/** Where the button is in every seeded screenshot. */
export const BUTTON = { x: 800, y: 400, width: 200, height: 60 };

const SCREENSHOT = `<svg width="1280" height="800"><rect width="1280" height="800" fill="#eee"/>
  <rect x="${BUTTON.x}" y="${BUTTON.y}" width="${BUTTON.width}" height="${BUTTON.height}" fill="#264"/></svg>`;

/** With an `opinion`, the reviewer pass has been over it. */
type Claim = Partial<Sighting> & { title: string; opinion?: Opinion; quoteFound?: boolean };
type Record = { step?: Partial<Step>; events?: RunEvent[]; commit?: string; summary?: string };

async function storeRun(slug: string, { commit, summary }: Record) {
  if (!(await db().target.findUnique({ where: { slug } }))) {
    await createTarget(COLLEAGUE, { slug, baseUrl: "https://shop.example" });
  }
  const target = await db().target.findUniqueOrThrow({ where: { slug } });
  const persona = { slug: "shopper", prompt: "You shop.", scenarios: [{ slug: "buy", goal: "Buy a lamp." }] };
  const cast = await createCast(COLLEAGUE, { slug: `cast-${randomUUID()}`, personas: [persona] });
  const [settings = {}] = planRuns(toTarget(target), cast.personas, {});
  const batch = await db().batch.create({ data: { targetId: target.id, castId: cast.id, commit, startedBy: "test" } });
  const ended = { status: "done", outcome: "completed", message: "Done.", summary, endedAt: new Date() } as const;
  const played = { driver: "model", modelId: "a-model", persona: "shopper", scenario: "buy", settings } as const;
  return db().run.create({ data: { ...ended, ...played, batchId: batch.id, targetId: target.id, usage: NO_USAGE } });
}

async function storeSteps(runId: string, last: Partial<Step> = {}) {
  const jpeg = await sharp(Buffer.from(SCREENSHOT)).jpeg().toBuffer();
  const page = { url: "https://shop.example/", title: "Shop", observation: 'Total: NaN\nbutton "Pay" @e1' };
  const quiet = { tool: "click", input: {}, failed: false, thought: "", hiddenText: "", problems: [], durationMs: 1 };
  for (const [index, action] of ["Opened /", 'Clicked link "Cart"', 'Clicked button "Pay"'].entries()) {
    await recordStep(runId, { ...page, ...quiet, n: index + 1, action, ...(index === 2 && last) });
    await recordScreenshot(runId, index + 1, jpeg);
  }
}

/** Stores a finished run of three steps on the target `slug`. Claims of one severity are queued in the order given. */
export async function seedRun(slug: string, claims: Claim[], record: Record = {}) {
  const { id: runId } = await storeRun(slug, record);
  await storeSteps(runId, record.step);
  for (const event of record.events ?? []) await recordEvent(runId, event);
  for (const { opinion: _opinion, quoteFound: _quoteFound, ...claim } of claims.toReversed()) {
    await recordSighting(runId, {
      ...{ source: "model", kind: "bug", severity: "medium", symptom: "wrong-outcome", steps: [3] },
      ...{
        expected: "It works.",
        actual: "It does not.",
        route: "/cart",
        locus: claim.title,
        fingerprint: claim.title,
      },
      ...claim,
    });
  }
  for (const sighting of (await getRun(COLLEAGUE, { id: runId })).sightings) {
    const { opinion, quoteFound } = claims.find(({ title }) => title === sighting.title) ?? {};
    if (quoteFound !== undefined) await recordQuoteCheck(sighting.id, quoteFound);
    if (opinion) await recordAssessment(sighting, { outcome: "advised", opinion, modelId: "a-reviewer" });
  }
  await db().run.update({ where: { id: runId }, data: { reviewStatus: "running", reviewWorkerId: null } });
  await finishReview(runId);
  return runId;
}

export async function storedFindings(target: string) {
  return (await listFindings(COLLEAGUE, { target })).items;
}

/** The status of each finding by its title, as the server has it. */
export async function storedStatuses(target: string) {
  return Object.fromEntries((await storedFindings(target)).map(({ title, status }) => [title, status]));
}
