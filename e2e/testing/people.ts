import { expect, type Page } from "@playwright/test";
import { open } from "./steps";

/** Invites through the settings of the signed-in admin, and gives the link. */
export async function invite(page: Page, email: string, role: string) {
  await open(page, "/settings");
  await page.getByLabel("Email").fill(email);
  await page.getByLabel("Role", { exact: true }).first().selectOption(role);
  await page.getByRole("button", { name: "Invite", exact: true }).click();
  return page.getByLabel("Invite link").inputValue();
}

export async function choosePassword(page: Page, link: string, password: string) {
  await open(page, link);
  await page.getByLabel("Password").fill(password);
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Dashboard" })).toBeVisible();
}
