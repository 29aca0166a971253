import { createRequire } from "node:module";

const axePath = createRequire(import.meta.url).resolve("axe-core/axe.min.js");

export const phone = { width: 390, height: 844 };

/** Opens a page and waits for its script's work. */
export async function open(page, path) {
  await page.goto(path);
  if (path.startsWith("/plants/")) await page.getByText("Loading reviews").waitFor({ state: "detached" });
}

export function enlargeText(page) {
  return page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
}

export function scrollsSideways(page) {
  return page.evaluate(() => document.documentElement.scrollWidth > innerWidth);
}

/** The ids of the violated rules, by default of WCAG 2.2 A and AA and the best practices. */
export async function axeViolations(
  page,
  runOnly = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa", "best-practice"],
) {
  await page.addScriptTag({ path: axePath });
  return page.evaluate(async (runOnly) => {
    const { violations } = await window.axe.run({ runOnly, resultTypes: ["violations"], preload: false });
    return violations.map(({ id }) => id);
  }, runOnly);
}
