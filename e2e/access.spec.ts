import { expect } from "@playwright/test";
import { test } from "./testing/fixtures";
import { finishedRun, report, SHOP_PAGE } from "./testing/seed";
import { ADMIN, findingTitle, open, signIn, signOut } from "./testing/steps";

test("signed out, every page leads to the sign-in, and then back", async ({ page, api, provider, walkon }) => {
  const { runId, batchId } = await finishedRun(api, provider, "private", SHOP_PAGE, []);
  await signOut(page);
  const lists = ["/board", "/runs", "/targets", "/casts", "/settings"];
  const forms = ["/runs/new", "/targets/new", "/casts/new", "/targets/private/edit", "/casts/private/edit"];
  for (const path of ["/", ...lists, ...forms, `/runs/${runId}`, `/batches/${batchId}`]) {
    const response = await page.request.get(path, { maxRedirects: 0 });
    expect(response.headers().location, path).toMatch(/^\/sign-in/);
    expect(await response.text(), path).not.toMatch(/You are curious|"baseUrl|admin@example/);
  }
  expect((await page.request.get(`/api/v1/runs/${runId}/steps/1/screenshot`)).status()).toBe(401);

  await open(page, "/board?status=rejected");
  await page.getByLabel("Email").fill(ADMIN.email);
  await page.getByLabel("Password").fill("not the password");
  await page.keyboard.press("Enter");
  await expect(page.getByText("The email or the password is wrong.")).toBeVisible();
  await signIn(page, ADMIN);
  await expect(page).toHaveURL("/board?status=rejected");

  await open(page, "/sign-in?next=//other.localhost/runs");
  await expect(page).toHaveURL(`${walkon.url}/`);
});

test("an invited viewer reads findings and cannot decide", async ({ page, api, provider }) => {
  await finishedRun(api, provider, "viewed", SHOP_PAGE, [report("Wrong total", "low", "wrong-outcome")]);
  await open(page, "/settings");
  await page.getByLabel("Email").fill("viewer@example.com");
  await page.getByLabel("Role").first().selectOption("viewer");
  await page.getByRole("button", { name: "Invite" }).click();
  const link = await page.getByLabel("Invite link").inputValue();

  // The admin's own request to confirm, held back so that the viewer can send it.
  await open(page, "/board?target=viewed");
  await page.route("/board*", (route) => (route.request().method() === "POST" ? route.abort() : route.continue()));
  const sent = page.waitForRequest((request) => request.method() === "POST");
  await page.getByRole("button", { name: "Confirm" }).click();
  const decision = await sent;
  await expect(page.getByText("Walkon did not answer.")).toBeVisible();
  await page.unrouteAll();

  await signOut(page);
  await open(page, link);
  await page.getByLabel("Password").fill("another long password");
  await page.getByRole("button", { name: "Create account" }).click();
  await expect(page.getByRole("heading", { name: "Dashboard" })).toBeVisible();
  await expect(page.getByRole("link", { name: /Settings|Start a run|New target/ })).toHaveCount(0);

  await open(page, "/board?target=viewed");
  await expect(findingTitle(page)).toHaveText("Wrong total");
  await expect(page.getByRole("button", { name: /Confirm|Reject/ })).toHaveCount(0);
  const headers = { "next-action": decision.headers()["next-action"] ?? "" };
  const answer = await page.request.post(decision.url(), { headers, data: decision.postData() });
  expect(await answer.text()).toContain("forbidden");
  expect((await api("/findings?target=viewed")).items).toMatchObject([{ status: "pending" }]);

  for (const path of ["/settings", "/targets/new", "/casts/viewed/edit", "/runs/new"]) {
    await open(page, path);
    await expect(page.getByText("There is no such page")).toBeVisible();
  }
  await open(page, link);
  await page.getByLabel("Password").fill("a third long password");
  await page.getByRole("button", { name: "Create account" }).click();
  await expect(page.getByRole("heading")).toHaveText("This link does not work");
});

test("a token is shown once, and works until it is revoked", async ({ page, request }) => {
  await open(page, "/settings");
  await page.getByLabel("Name").fill("Nightly");
  await page.getByRole("button", { name: "Create token" }).click();
  const token = await page.getByLabel("New token").inputValue();
  const status = async () =>
    (await request.get("/api/v1/targets", { headers: { authorization: `Bearer ${token}` } })).status();
  expect(await status()).toBe(200);

  await open(page, "/settings");
  expect(await page.content()).not.toContain(token);
  await page.getByRole("button", { name: "Revoke Nightly" }).click();
  await page.getByRole("button", { name: "Revoke token" }).click();
  await expect(page.getByText("Revoked just now")).toBeVisible();
  expect(await status()).toBe(401);
});
