import { expect } from "@playwright/test";
import { test } from "./testing/fixtures";
import { choosePassword, invite } from "./testing/people";
import { finishedRun, report, SHOP_PAGE } from "./testing/seed";
import { ADMIN, findingTitle, open, signIn, signOut } from "./testing/steps";

test("signed out, every page leads to the sign-in, and then back", async ({ page, api, provider, walkon }) => {
  const { runId, batchId } = await finishedRun(api, provider, "private", SHOP_PAGE, []);
  await signOut(page);
  const lists = ["/board", "/runs", "/targets", "/casts", "/settings", "/account"];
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
  const html = "<title>Shop</title><main><h1>Shop</h1><p>Total: $3</p></main>";
  await finishedRun(api, provider, "viewed", html, [report("Wrong total", "medium", "wrong-outcome")]);
  const link = await invite(page, "viewer@example.com", "viewer");

  // The admin's own request to confirm, held back so that the viewer can send it.
  await open(page, "/board?target=viewed");
  await page.route("/board*", (route) => (route.request().method() === "POST" ? route.abort() : route.continue()));
  const sent = page.waitForRequest((request) => request.method() === "POST");
  await page.getByRole("button", { name: "Confirm" }).click();
  const decision = await sent;
  await expect(page.getByText("Walkon did not answer.")).toBeVisible();
  await page.unrouteAll();

  await signOut(page);
  await choosePassword(page, link, "another long password");
  await expect(page.getByRole("link", { name: /Settings|Start a run|New target/ })).toHaveCount(0);

  await open(page, "/board?target=viewed");
  await expect(findingTitle(page)).toHaveText("Wrong total");
  await expect(page.getByRole("button", { name: /Confirm|Reject/ })).toHaveCount(0);
  const headers = { "next-action": decision.headers()["next-action"] ?? "" };
  const answer = await page.request.post(decision.url(), { headers, data: decision.postData() });
  expect(await answer.text()).toContain("forbidden");
  expect((await api("/findings?target=viewed&status=confirmed")).items).toEqual([]);

  for (const path of ["/settings", "/targets/new", "/casts/viewed/edit", "/runs/new"]) {
    await open(page, path);
    await expect(page.getByText("There is no such page")).toBeVisible();
  }
});

test("pages admit no inline script or style element, and a broken API path gets the error shape", async ({
  request,
}) => {
  const directives = (await request.get("/sign-in")).headers()["content-security-policy"].split("; ");
  expect(directives.filter((directive) => directive.includes("unsafe"))).toEqual(["style-src-attr 'unsafe-inline'"]);

  const broken = await request.get("/api/v1/targets/%E0%A4%A");
  expect([broken.status(), (await broken.json()).error.code]).toEqual([400, "invalid_input"]);
  expect((await request.get("/api/v1/targets/%61")).status()).toBe(401);
});
