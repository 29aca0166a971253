import { expect, type Page } from "@playwright/test";
import { test } from "./testing/fixtures";
import { freshTest } from "./testing/fresh";
import { choosePassword, invite } from "./testing/people";
import { finishedRun, report, SHOP_PAGE } from "./testing/seed";
import { expectSound } from "./testing/sound";
import { ADMIN, createAdmin, open, pane, signIn, signOut } from "./testing/steps";

async function visit(page: Page, path: string) {
  await open(page, path);
  await expectSound(page, path);
}

test("every screen passes axe in both themes and fits a phone", async ({ page, api, provider }) => {
  test.slow();
  const html = `${SHOP_PAGE}<script>fetch("/a", { method: "POST" }); console.error("No price")</script>`;
  const findings = [report("Wrong total", "high", "wrong-outcome", { quote: "NaN" }), report("Slow", "medium", "slow")];
  const { runId, batchId } = await finishedRun(api, provider, "screens", html, findings);

  const lists = ["/", "/runs", "/targets", "/casts", "/casts?archived=true", "/account", "/board?status=fixed"];
  for (const path of [...lists, "/runs/new", `/runs/${runId}`, `/batches/${batchId}`, "/nowhere"])
    await visit(page, path);

  await open(page, "/targets/screens/edit");
  await page.getByText("Advanced:").click();
  await page.getByRole("button", { name: "Add host" }).click();
  await page.getByRole("button", { name: "Add exception" }).click();
  await page.getByRole("button", { name: "Save target" }).click();
  await expect(page.getByLabel("Host 1", { exact: true })).toBeFocused();
  await expectSound(page, "the target form with errors");
  await visit(page, "/casts/new");

  await visit(page, "/board?target=screens");
  await pane(page, "Queue").getByRole("button", { name: "Wrong total" }).click();
  await expectSound(page, "an open card");
  for (const key of ["c", "r", "?"]) {
    await page.keyboard.press(key);
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectSound(page, `the dialog of ${key}`);
    await page.keyboard.press("Escape");
  }
});

freshTest("so do the screens of a first start, and those of people", async ({ page, walkon }) => {
  await open(page, walkon.setupLink);
  await expectSound(page, "the set-up form");
  await createAdmin(page, walkon.setupLink);
  await expect(page.getByRole("button", { name: "Try the demo" })).toBeVisible();
  await expectSound(page, "the empty dashboard");

  const link = await invite(page, "kim@example.com", "viewer");
  await signOut(page);
  for (const path of ["/sign-in?error=AccessDenied", "/setup", link]) await visit(page, path);
  await choosePassword(page, link, "a long password");
  await signOut(page);
  await signIn(page, ADMIN);

  await invite(page, "someone.with.a.very.long.address@a-long-company-name.example.com", "reviewer");
  await page.getByLabel("Name").fill("Nightly");
  await page.getByRole("button", { name: "Create token" }).click();
  await expect(page.getByRole("button", { name: "Revoke Nightly" })).toBeVisible();
  await expectSound(page, "the settings");
  await page.getByRole("button", { name: "Reset password of kim" }).click();
  await page.getByRole("button", { name: "Create reset link" }).click();
  await expect(page.getByLabel("Reset link")).toBeVisible();
  await expectSound(page, "a reset link");
});

test("a chosen theme outlasts a reload", async ({ page }) => {
  await page.getByRole("button", { name: "Account" }).click();
  await page.getByRole("menuitemradio", { name: "Dark theme" }).click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});
