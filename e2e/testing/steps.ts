import { expect, type Page } from "@playwright/test";

export const ADMIN = { email: "admin@example.com", password: "a long password" };

/** Goes to a page and waits until it responds to input. */
export async function open(page: Page, address: string) {
  await page.goto(address);
  await page.locator("next-route-announcer").waitFor({ state: "attached" });
  await expect(page.getByRole("heading", { level: 1 })).toBeAttached();
}

async function submitCredentials(page: Page, { email, password }: typeof ADMIN, button: string) {
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Password").fill(password);
  await page.getByRole("button", { name: button }).click();
  await expect(page.getByRole("navigation", { name: "Main" })).toBeVisible();
}

export function signIn(page: Page, person: typeof ADMIN) {
  return submitCredentials(page, person, "Sign in");
}

export async function createAdmin(page: Page, setupLink = "") {
  await open(page, setupLink);
  await submitCredentials(page, ADMIN, "Create admin");
}

export async function signOut(page: Page) {
  await page.getByRole("button", { name: "Account" }).click();
  await Promise.all([page.waitForEvent("load"), page.getByRole("menuitem", { name: "Sign out" }).click()]);
}

export const runStatus = (page: Page) => page.getByRole("status", { name: "Run status" });

export const pane = (page: Page, name: "Queue" | "Finding" | "Evidence") =>
  page.getByRole("region", { name, exact: true });

export const findingTitle = (page: Page) => pane(page, "Finding").getByRole("heading", { level: 2 });
