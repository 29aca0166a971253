import { expect } from "@playwright/test";
import { listen } from "@/canary/listen";
import { call, say } from "@/canary/provider/replies";
import type { Provider } from "@/canary/provider/start-provider";
import type { Api } from "./fixtures";

export const FINISH = call("finish", { goalMet: true, summary: "I looked around." });

/** A verdict that leaves a finding pending. The reviewer pass asks for one for each claim, after the run. */
export const UNSURE = say(
  JSON.stringify({ reasons: "I cannot tell.", steps: [1], pageInstructs: false, verdict: "unsure" }),
);

export function servePage(html: string) {
  const page = `<!doctype html><html lang="en"><meta charset="utf-8">${html}`;
  return listen(() => new Response(page, { headers: { "content-type": "text/html" } }));
}

/** Findings with different symptoms get different fingerprints. */
export function report(title: string, severity: string, symptom: string, rest: object = {}) {
  const claim = { steps: [1], expected: "It works.", actual: "It does not." };
  return call("report_finding", { title, kind: "bug", severity, symptom, ...claim, ...rest });
}

/** Starts one run on a new target and cast, both named `slug`. */
export async function startRun(api: Api, slug: string, baseUrl: string) {
  const persona = { slug: "visitor", prompt: "You are curious.", scenarios: [{ slug: "look", goal: "Look around." }] };
  await api("/targets", { slug, baseUrl });
  await api("/casts", { slug, personas: [persona] });
  const { id, runIds } = await api("/batches", { target: slug, cast: slug });
  return { batchId: id, runId: runIds[0] };
}

/** Plays `turns` on a page of `html`, to the end of the reviewer pass. */
export async function finishedRun(
  api: Api,
  provider: Provider,
  slug: string,
  html: string,
  turns: ReturnType<typeof call>[],
) {
  const app = await servePage(html);
  provider.play([...turns, FINISH, ...turns.map(() => UNSURE)]);
  const started = await startRun(api, slug, app.url);
  await expect.poll(async () => (await api(`/runs/${started.runId}`)).outcome).toBe("completed");
  await expect.poll(async () => (await api(`/batches/${started.batchId}`)).status).toBe("done");
  await app.close();
  return started;
}

export const SHOP_PAGE = "<title>Shop</title><main><h1>Shop</h1><p>Total: NaN</p></main>";
