import { expect } from "@playwright/test";
import { test } from "./testing/fixtures";
import { SHOP_PAGE, servePage } from "./testing/seed";
import { open } from "./testing/steps";

test("Check connection shows a blocked host, and one click allows it", async ({ page, api }) => {
  const cdn = await servePage("");
  const app = await servePage(`<link rel="stylesheet" href="${cdn.url}/shop.css">${SHOP_PAGE}`);
  const { host } = new URL(cdn.url);
  const check = page.getByRole("button", { name: "Check connection" });
  await open(page, "/targets/new");

  await check.click();
  await expect(page.getByLabel("Base URL")).toHaveAccessibleDescription("This is required.");
  await page.getByLabel("Base URL").fill(app.url);
  await check.click();
  await expect(page.getByAltText("Screenshot of the base URL")).not.toHaveJSProperty("naturalWidth", 0);
  await page.getByRole("button", { name: `Allow ${host} (load)` }).click();
  await expect(page.getByLabel("Host 1", { exact: true })).toHaveValue(host);

  await check.click();
  await expect(page.getByText("Request blocked")).toBeHidden();
  await expect(page.getByText("Connected", { exact: true })).toBeVisible();
  await expect(page.getByText("Request blocked")).toBeHidden();
  await page.getByLabel("Slug").fill("checked");
  await page.getByRole("button", { name: "Create target" }).click();
  await expect(page).toHaveURL("/targets");
  expect((await api("/targets/checked")).allow).toEqual([{ host, access: "load" }]);
  await Promise.all([app.close(), cdn.close()]);
});

test("editing a target keeps its secrets, and an error opens the advanced part", async ({ page, api }) => {
  await api("/targets", { slug: "till", baseUrl: "localhost:3000", secrets: ["TILL_CODE"] });
  await open(page, "/targets/till/edit");
  const patterns = page.getByLabel("Patterns to hide");
  await page.getByText("Advanced:").click();
  await patterns.fill("C-\\d+\n(");
  await page.getByText("Advanced:").click();
  await page.getByRole("button", { name: "Save target" }).click();
  await expect(patterns).toBeFocused();
  await expect(patterns).toHaveAccessibleDescription(/^Entry 2: This is not an RE2/);
  await patterns.fill("C-\\d+");
  await page.getByRole("button", { name: "Save target" }).click();

  await page.getByRole("button", { name: "Archive till" }).click();
  await expect(page.getByRole("link", { name: "Edit till" })).toBeHidden();
  await page.getByRole("link", { name: "Archived" }).click();
  await page.getByRole("button", { name: "Restore till" }).click();
  await expect(page.getByText("No archived targets")).toBeVisible();
  expect(await api("/targets/till")).toMatchObject({ secrets: ["TILL_CODE"], personalData: { patterns: ["C-\\d+"] } });
});

test("editing a cast keeps a script scenario and the limits", async ({ page, api }) => {
  const script = { slug: "pay", script: 'Given I open "/"\nThen I see "Paid"' };
  const kept = { slug: "cashier", prompt: "You are quick.", device: "tablet", limits: { steps: 5 } };
  const removed = {
    slug: "manager",
    prompt: "You are slow.",
    limits: { pages: 3 },
    scenarios: [{ slug: "a", goal: "A." }],
  };
  await api("/casts", {
    slug: "staff",
    personas: [removed, { ...kept, scenarios: [{ slug: "look", goal: "Look." }, script] }],
  });
  await open(page, "/casts/staff/edit");
  await page.getByRole("button", { name: "Remove persona 1" }).click();
  await page.getByRole("button", { name: "Remove scenario 1" }).click();
  await page.getByRole("button", { name: "Add scenario" }).click();
  await page.getByLabel("Scenario slug").last().fill("refund");
  await page.getByLabel("Goal").fill("Give a refund.");
  await page.getByRole("button", { name: "Save cast" }).click();
  await expect(page).toHaveURL("/casts");
  const scenarios = [script, { slug: "refund", goal: "Give a refund." }];
  expect((await api("/casts/staff")).personas).toEqual([{ ...kept, scenarios }]);
});
