import { expect } from "@playwright/test";
import { personaSchema } from "@/lib/domain/cast";
import { PERSONA_LIBRARY } from "@/lib/domain/persona-library/library";
import { test } from "./testing/fixtures";
import { SHOP_PAGE, servePage } from "./testing/seed";
import { open, signOut } from "./testing/steps";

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
  const names = page.getByLabel("Secret names");
  await names.fill("TILL_CODE\nHunter2");
  await page.getByRole("button", { name: "Save target" }).click();
  await expect(names).toHaveAccessibleDescription(/A value belongs in the worker’s .env/);
  await names.fill("TILL_CODE");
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
  expect((await api("/casts/staff")).personas).toEqual([personaSchema.parse({ ...kept, scenarios })]);
});

test("personas come from the library with a slug of their own, and their traits can be changed", async ({
  page,
  api,
}) => {
  await open(page, "/casts/new");
  await page.getByLabel("Slug", { exact: true }).fill("borrowed");
  for (const title of ["Low vision", "Editor", "Low vision"]) {
    await page.getByRole("button", { name: "Add from library" }).click();
    await page.getByRole("button", { name: new RegExp(`^${title}`) }).click();
  }
  const copy = page.getByRole("group", { name: "Persona 3" });
  await expect(copy.getByLabel("Zoom")).toBeHidden();
  await copy.getByText("Visitor · Desktop · 200% zoom · Dark").click();
  await copy.getByLabel("Role").fill("viewer");
  await copy.getByLabel("Input").selectOption("Keyboard only");
  await copy.getByLabel("Time zone").fill("Mars/Olympus");
  await copy.getByRole("checkbox", { name: "upload" }).check();
  await copy.getByLabel("Grant the evaluate tool").check();
  await copy.getByText("Signed in as viewer · Desktop · Keyboard only").click();
  await page.getByRole("button", { name: "Create cast" }).click();
  await expect(copy.getByLabel("Time zone")).toBeFocused();
  await copy.getByLabel("Time zone").fill("Asia/Tokyo");
  await page.getByRole("button", { name: "Create cast" }).click();
  await expect(page).toHaveURL("/casts");

  const library = Object.fromEntries(PERSONA_LIBRARY.map(({ persona }) => [persona.slug, persona]));
  const changes = {
    role: "viewer",
    input: "keyboard",
    timeZone: "Asia/Tokyo",
    deniedTools: ["upload"],
    evaluate: true,
  };
  expect((await api("/casts/borrowed")).personas).toEqual([
    library["low-vision"],
    library.editor,
    { ...library["low-vision"], slug: "low-vision-2", ...changes },
  ]);
});

test("an operator reads a target's sign-in, and saves the rest without changing it", async ({ page, api }) => {
  const accounts = [{ role: "clerk", username: "kim", password: "{env:CLERK_PASSWORD}" }];
  const { signIn } = await api("/targets", {
    slug: "bound",
    baseUrl: "shop.localhost",
    signIn: { page: "/in", accounts },
  });
  await open(page, "/settings");
  await page.getByLabel("Email").fill("operator@example.com");
  await page.getByLabel("Role").first().selectOption("operator");
  await page.getByRole("button", { name: "Invite" }).click();
  const link = await page.getByLabel("Invite link").inputValue();
  await signOut(page);
  await open(page, link);
  await page.getByLabel("Password").fill("another long password");
  await page.getByRole("button", { name: "Create account" }).click();
  await expect(page.getByRole("heading", { name: "Dashboard" })).toBeVisible();

  await open(page, "/targets/bound/edit");
  await page.getByLabel("Notes").fill("Prices exclude tax.");
  await expect(page.getByLabel("Password token")).toHaveAccessibleDescription("Not set");
  for (const label of ["Base URL", "Password token", "Secret names"])
    await expect(page.getByLabel(label)).toBeDisabled();
  await page.getByRole("button", { name: "Save target" }).click();
  await expect(page).toHaveURL("/targets");
  expect(await api("/targets/bound")).toMatchObject({ notes: "Prices exclude tax.", signIn });
});
