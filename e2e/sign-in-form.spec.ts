import { expect } from "@playwright/test";
import { demoPassword } from "@/canary/demo/accounts";
import { startDemo } from "@/canary/demo/start-demo";
import { startWalkon } from "@/lib/cli/testing/start-walkon";
import { strictTest as test } from "./testing/fixtures";
import { createAdmin, open, runStatus } from "./testing/steps";

const SECRETS = { SHOP_PASSWORD: demoPassword, OLD_PASSWORD: "password" };

const cleanUps: (() => Promise<void>)[] = [];
test.afterEach(() => Promise.all(cleanUps.splice(0).map((cleanUp) => cleanUp())));

test("an admin sets up a sign-in, checks each role, and sees a run whose sign-in failed", async ({ page }) => {
  test.slow();
  const demo = await startDemo({ defects: [] });
  const walkon = await startWalkon({ env: { ...SECRETS, WALKON_SECRETS: Object.keys(SECRETS).join() } });
  cleanUps.push(demo.close, walkon.stop);
  const press = (name: string) => page.getByRole("button", { name }).click();
  await createAdmin(page, walkon.setupLink);

  async function addAccount(role: string, password: string) {
    await press("Add account");
    const account = page.getByRole("group", { name: /^Account/ }).last();
    await account.getByLabel("Role").fill(role);
    await account.getByLabel("User name", { exact: true }).fill(`${role}@example.com`);
    await account.getByLabel("Password token").fill(password);
  }

  await test.step("a pasted password is refused, and a token says whether it is set", async () => {
    await open(page, `${walkon.url}/targets/new`);
    await page.getByLabel("Slug").fill("shop");
    await page.getByLabel("Base URL").fill(demo.url);
    await press("Set up");
    await expect(page.getByLabel("Sign-in page")).toBeFocused();
    await page.getByLabel("Sign-in page").fill("/sign-in");
    await addAccount("customer", demoPassword);
    await press("Create target");
    const password = page.getByLabel("Password token");
    await expect(password).toHaveAccessibleDescription(/^Write a token such as/);
    await password.fill("{env:MISSPELT}");
    await expect(password).toHaveAccessibleDescription("Not set");
    await password.fill("{env:SHOP_PASSWORD}");
    await expect(password).toHaveAccessibleDescription("Set");
  });

  await test.step("Check connection tries each role", async () => {
    await addAccount("editor", "{env:OLD_PASSWORD}");
    await press("Check connection");
    await expect(page.getByText("Signed in as customer").first()).toBeVisible({ timeout: 90_000 });
    await expect(page.getByText("Could not sign in as editor").first()).toBeVisible();
    await expect(page.getByText("OLD_PASSWORD is too weak to keep secret")).toBeVisible();
    await expect(page.getByAltText(/^Screenshot of the sign-in as/)).toHaveCount(2);
    await press("Create target");
    await expect(page).toHaveURL(/targets$/);
  });

  await test.step("a failed sign-in is the run's one step", async () => {
    await open(page, `${walkon.url}/casts/new`);
    await page.getByLabel("Slug", { exact: true }).fill("staff");
    await press("Add from library");
    await page.getByRole("button", { name: /^Editor/ }).click();
    await press("Create cast");
    await page.getByRole("link", { name: "Start a run" }).first().click();
    await press("Start 2 runs");
    await page.getByRole("main").getByRole("link", { name: "Explorer walk" }).first().click();
    await expect(runStatus(page)).toHaveText("Sign in failed", { timeout: 60_000 });
    await expect(page.locator("#step-1")).toContainText("The persona never started");
  });

  expect(walkon.output()).not.toContain(demoPassword);
});
