import axe from "axe-core";
import { demoPassword } from "../accounts";

export const viewports = { desktop: { width: 1280, height: 800 }, phone: { width: 390, height: 844 } };

/** Opens a page and waits for its script's work. */
export async function open(page, path) {
  const response = await page.goto(path);
  await page.getByText("Loading reviews").waitFor({ state: "detached" });
  return response;
}

/** Clicks a control that loads a page. */
export async function follow(page, role, name) {
  await Promise.all([page.waitForEvent("load"), page.getByRole(role, { name, exact: true }).click()]);
}

export async function signIn(page, role) {
  await page.request.post("/sign-in", { form: { email: `${role}@example.com`, password: demoPassword } });
}

/** The ids of the violated rules: WCAG 2.2 A and AA, and best practices. */
export async function axeViolations(page) {
  await page.evaluate(axe.source);
  const tags = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"];
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    return violations.map(({ id }) => id);
  }, tags);
}
