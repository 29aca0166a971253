import { expect } from "@playwright/test";
import { listen } from "@/canary/listen";
import { call, hang } from "@/canary/provider/replies";
import { test } from "./testing/fixtures";
import { FINISH, finishedRun, SHOP_PAGE, servePage, startRun } from "./testing/seed";
import { open, runStatus } from "./testing/steps";

test("Cancel ends a live run and keeps its steps", async ({ page, api, provider }) => {
  const app = await servePage(SHOP_PAGE);
  provider.play([hang()]);
  const { runId } = await startRun(api, "cancelled", app.url);
  await open(page, `/runs/${runId}`);
  await expect(page.getByRole("heading", { name: /^Step 1/ })).toBeVisible();
  await page.getByRole("button", { name: "Cancel" }).click();
  await expect(runStatus(page)).toHaveText("Cancelled");
  await page.getByText("Observation").click();
  await expect(page.getByRole("figure", { name: "What the driver saw" })).toContainText("Total: NaN");
  await app.close();
});

test("an admin allows a blocked write from the run page", async ({ page, api, provider }) => {
  const html = `${SHOP_PAGE}<script>fetch("/search", { method: "POST" })</script>`;
  const { runId } = await finishedRun(api, provider, "blocked-write", html, []);
  await open(page, `/runs/${runId}`);
  await page.getByRole("button", { name: "Allow POST /search" }).click();
  await expect(page.getByText("Allowed on blocked-write")).toBeVisible();
  expect((await api("/targets/blocked-write")).writeExceptions).toMatchObject([{ method: "POST", path: "/search" }]);
});

test("a batch lists the routes that were reached, and not one that the app refused", async ({
  page,
  api,
  provider,
}) => {
  const app = await listen(({ url }) => {
    const status = url.endsWith("/admin") ? 403 : 200;
    return new Response(`<!doctype html><html lang="en">${SHOP_PAGE}`, {
      status,
      headers: { "content-type": "text/html" },
    });
  });
  provider.play([call("visit", { url: "/admin" }), call("look", {}), call("visit", { url: "/orders/7" }), FINISH]);
  const { batchId } = await startRun(api, "routes", app.url);
  await open(page, `/batches/${batchId}`);
  await expect(page.getByRole("listitem").filter({ hasText: "(visitor)" })).toHaveText([
    "/visitor (visitor)",
    "/orders/:idvisitor (visitor)",
  ]);
  await app.close();
});
