import { expect, type Page } from "@playwright/test";
import { test } from "./testing/fixtures";
import { choosePassword, invite } from "./testing/people";
import { open, signIn, signOut } from "./testing/steps";

const password = "the first password";

async function confirm(page: Page, action: string, confirmation: string) {
  await page.getByRole("button", { name: action }).click();
  await page.getByRole("dialog").getByRole("button", { name: confirmation }).click();
}

/** Copies the page's session cookie, and gives a check of whether the copy still works. */
async function copySession(page: Page) {
  const { name, value } = (await page.context().cookies()).find(({ name }) => name === "walkon.session");
  const address = new URL("/api/v1/dashboard", page.url());
  return async () => (await fetch(address, { headers: { cookie: `${name}=${value}` } })).ok;
}

test("an admin changes a role, disables, enables and resets, each at once", async ({ page, browser }) => {
  const email = "kim@example.com";
  const link = await invite(page, email, "viewer");
  expect(link).not.toContain("example.com");
  const kim = await browser.newPage();
  await choosePassword(kim, link, password);

  await open(page, "/settings");
  await page.getByLabel(`Role of ${email}`).selectOption("operator");
  await expect(page.getByText(`${email} now has the operator role`)).toBeVisible();
  await open(kim, "/targets/new");
  await expect(kim.getByRole("heading", { level: 1 })).toHaveText("New target");

  await confirm(page, `Disable ${email}`, "Disable person");
  await expect(page.getByText("Disabled just now")).toBeVisible();
  await open(kim, "/runs");
  await expect(kim).toHaveURL(/sign-in/);
  await page.getByRole("button", { name: `Enable ${email}` }).click();
  await expect(page.getByLabel(`Role of ${email}`)).toHaveValue("operator");
  await signIn(kim, { email, password });

  const beforeReset = await copySession(kim);
  expect(await beforeReset()).toBe(true);
  await confirm(page, `Reset password of ${email}`, "Create reset link");
  const resetLink = await page.getByLabel("Reset link").inputValue();
  expect(await beforeReset()).toBe(false);
  await choosePassword(kim, resetLink, "the second password");

  const withdrawn = await invite(page, "lee@example.com", "admin");
  await confirm(page, "Withdraw the invite of lee@example.com", "Withdraw invite");
  await expect(page.getByRole("listitem").filter({ hasText: "lee@example.com" })).toHaveCount(0);
  await expect(page.getByRole("dialog")).toHaveCount(0);
  for (const dead of [link, resetLink, withdrawn, "/setup?code=wrong"]) {
    await open(kim, dead);
    await expect(kim.getByRole("heading")).toHaveText("This link does not work");
  }
  await kim.close();
});

test("a new password and signing out void old cookies, and a stranger cannot bar the way back", async ({
  page,
  browser,
}) => {
  const person = { email: "max@example.com", password: "the second password" };
  await choosePassword(page, await invite(page, person.email, "viewer"), password);
  const beforeChange = await copySession(page);
  await page.getByRole("button", { name: "Account" }).click();
  await page.getByRole("menuitem", { name: "Your account" }).click();
  await page.getByLabel("Current password").fill("a guess");
  await page.getByLabel("New password").fill(person.password);
  await page.keyboard.press("Enter");
  await expect(page.getByText("This is not your current password.")).toBeVisible();
  await page.getByLabel("Current password").fill(password);
  await page.keyboard.press("Enter");
  await expect(page.getByText("Password changed")).toBeVisible();
  await expect(page.getByLabel("New password")).toBeEmpty();
  const afterChange = await copySession(page);
  expect([await beforeChange(), await afterChange()]).toEqual([false, true]);
  await signOut(page);
  expect(await afterChange()).toBe(false);

  const stranger = await browser.newPage();
  const { csrfToken } = await (await stranger.request.get("/api/auth/csrf")).json();
  const guess = async () => {
    const form = { csrfToken, email: person.email, password: "a guess", knownAs: person.email };
    return (await stranger.request.post("/api/auth/callback/credentials", { form, maxRedirects: 0 })).headers()
      .location;
  };
  for (let count = 0; count < 10; count++) expect(await guess()).toContain("unauthenticated");
  expect(await guess()).toContain("rate_limited");
  await stranger.close();
  await signIn(page, person);
});

test("a token is shown once, notes its use, and works until it is revoked", async ({ page, request }) => {
  await open(page, "/settings");
  await page.getByLabel("Name").fill("Nightly");
  await page.getByLabel("Expires").selectOption("Never");
  await page.getByRole("button", { name: "Create token" }).click();
  const token = await page.getByLabel("New token").inputValue();
  const row = page.getByRole("listitem").filter({ hasText: "Nightly" });
  await expect(row).toContainText("Never used · Never expires");
  const status = async () =>
    (await request.get("/api/v1/targets", { headers: { authorization: `Bearer ${token}` } })).status();
  expect(await status()).toBe(200);

  await open(page, "/settings");
  expect(await page.content()).not.toContain(token);
  await confirm(page, "Revoke Nightly", "Revoke token");
  await expect(row).toContainText("Last used just now · Revoked just now");
  expect(await status()).toBe(401);
});
