import { expect } from "@playwright/test";
import { hang } from "@/canary/provider/replies";
import { test } from "./testing/fixtures";
import { finishedRun, SHOP_PAGE, servePage, startRun } from "./testing/seed";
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
