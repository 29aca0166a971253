import { once } from "node:events";
import { expect } from "@playwright/test";
import { startDemo } from "@/canary/demo/start-demo";
import { call } from "@/canary/provider/replies";
import { startWalkon } from "@/lib/cli/testing/start-walkon";
import { providerSettings, strictTest as test } from "./testing/fixtures";
import { FINISH, report, UNSURE } from "./testing/seed";
import { ADMIN, createAdmin, findingTitle, open, pane, runStatus } from "./testing/steps";

const cleanUps: (() => Promise<void>)[] = [];
test.afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

test("from the printed link and two forms to a confirmed high-severity finding", async ({ page, provider }) => {
  test.slow();
  const demo = await startDemo();
  const walkon = await startWalkon({ env: providerSettings(provider) });
  cleanUps.push(demo.close, walkon.stop);
  const go = (name: string) => page.getByRole("link", { name, exact: true }).first().click();
  const press = (name: string) => page.getByRole("button", { name }).click();

  await test.step("create the admin, once", async () => {
    await open(page, walkon.url);
    await expect(page.getByText("There is no admin yet")).toBeVisible();
    await open(page, `${walkon.url}/setup?code=wrong`);
    await expect(page.getByRole("heading")).toHaveText("This link does not work");
    await createAdmin(page, walkon.setupLink);
    await open(page, walkon.setupLink ?? "");
    await expect(page.getByText("The first admin already exists.")).toBeVisible();
    await open(page, walkon.url);
  });

  await test.step("create a target from pasted addresses", async () => {
    await go("Add a target");
    await expect(page.getByRole("switch", { name: "Read-only" })).toBeChecked();
    await page.getByLabel("Slug").fill("Shop");
    await page.getByLabel("Base URL").fill(`  <${new URL(demo.url).host}> `);
    await expect(page.getByLabel("Base URL")).toHaveAccessibleDescription(`Understood as ${demo.url}/`);
    await press("Add host");
    const host = page.getByLabel("Host 1", { exact: true });
    await host.fill("*.co.uk");
    await press("Create target");
    await expect(host).toHaveAccessibleDescription(/Strangers can own names under co.uk/);
    await expect(host).toBeFocused();
    await expect(page.getByLabel("Slug")).toHaveValue("Shop");
    await host.fill("HTTPS://CDN.Shop.localhost/app.js");
    await expect(host).toHaveAccessibleDescription("Understood as cdn.shop.localhost");
    await press("Create target");
    await expect(page.getByText(`${demo.url}/ and 1 more host`)).toBeVisible();
  });

  await test.step("create a cast", async () => {
    await go("Casts");
    await go("New cast");
    await page.getByLabel("Persona slug").fill("gift-buyer");
    await page.getByLabel("Slug", { exact: true }).fill("shoppers");
    await page.getByLabel("Prompt").fill("You need a present today.");
    await page.getByLabel("Scenario slug").fill("gift-card");
    await press("Create cast");
    await expect(page.getByLabel("Goal")).toHaveAccessibleDescription("This is required.");
    await page.getByLabel("Goal").fill("Buy a gift card.");
    await press("Create cast");
  });

  await test.step("start a run and watch it", async () => {
    const watched = new EventTarget();
    const seenLive = once(watched, "seen");
    provider.play([
      call("visit", { url: "/gift-cards" }, "A gift card would be quickest."),
      () => seenLive.then(() => report("Gift cards cannot be bought", "high", "dead-end", { steps: [2] })),
      FINISH,
      UNSURE,
    ]);
    await go("Start a run");
    await expect(page.getByRole("radio", { name: /^Model/ })).toBeChecked();
    await press("Start 1 run");
    await expect(page.getByText("A gift card would be quickest.")).toBeVisible();
    await expect(runStatus(page)).toHaveText("Running");
    watched.dispatchEvent(new Event("seen"));
    await expect(runStatus(page)).toHaveText("Completed");
    await expect(page.getByText("claude-sonnet-5-6")).toBeVisible();
  });

  await test.step("confirm through the confirm step", async () => {
    await page.getByRole("link", { name: "Gift cards cannot be bought" }).click();
    await expect(findingTitle(page)).toHaveText("Gift cards cannot be bought");
    await expect(pane(page, "Evidence").getByAltText("Screenshot of step 2")).not.toHaveJSProperty("naturalWidth", 0);
    await page.keyboard.press("c");
    const dialog = page.getByRole("dialog", { name: "Confirm a high-severity finding" });
    await expect(dialog.getByAltText("Screenshot of step 2")).toBeVisible();
    await expect(dialog.getByRole("button", { name: "Confirm finding" })).toBeDisabled();
    await dialog.getByRole("checkbox").check();
    await press("Confirm finding");
    await expect(page.getByRole("dialog")).toBeHidden();
    await go("Confirmed 1");
    await expect(page.getByRole("list", { name: "History" })).toContainText(`Confirmed by ${ADMIN.email}`);
  });

  expect(provider.rejections).toEqual([]);
});

test("with no key, the demo's findings are within three clicks", async ({ page }) => {
  test.slow();
  const walkon = await startWalkon();
  cleanUps.push(walkon.stop);
  await createAdmin(page, walkon.setupLink);

  await page.getByRole("button", { name: "Try the demo" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Explorer walk");
  // Findings reach the board while the explorer walks on.
  await expect(page.getByRole("link", { name: "/gift-cards fails" })).toBeVisible({ timeout: 90_000 });
  await page.getByRole("link", { name: "Review findings" }).click();
  await pane(page, "Queue").getByRole("button", { name: "/gift-cards fails" }).click();
  await expect(pane(page, "Finding")).toContainText("Measured by");
  await expect(pane(page, "Evidence")).toContainText("500");

  await open(page, `${walkon.url}/runs/new`);
  await expect(page.getByRole("radio", { name: /^Model Not available/ })).toBeDisabled();
});
