import { expect, type Page } from "@playwright/test";
import axe from "axe-core";
import { test } from "./testing/fixtures";
import { finishedRun, report, SHOP_PAGE } from "./testing/seed";
import { open, pane, signOut } from "./testing/steps";

const DESKTOP = { width: 1440, height: 900 };
const PHONE = { width: 375, height: 740 };

/** Light at desktop width and dark at phone width, with the colours of each also checked in the other theme. */
async function expectSound(page: Page, name: string) {
  await page.evaluate(axe.source);
  for (const [colorScheme, viewport, options] of [
    ["dark", DESKTOP, { runOnly: ["color-contrast", "link-in-text-block"] }],
    ["dark", PHONE, {}],
    ["light", DESKTOP, {}],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize(viewport);
    const { violations }: axe.AxeResults = await page.evaluate(`axe.run(${JSON.stringify(options)})`);
    const where = `${name}, ${colorScheme}, ${viewport.width}px`;
    expect
      .soft(
        violations.map(({ id, nodes }) => `${id}: ${nodes[0]?.html} ${nodes[0]?.failureSummary}`),
        where,
      )
      .toEqual([]);
    expect.soft(await page.evaluate("document.documentElement.scrollWidth"), where).toBeLessThanOrEqual(viewport.width);
  }
}

test("every screen passes axe in both themes and fits a phone", async ({ page, api, provider }) => {
  test.slow();
  const html = `${SHOP_PAGE}<script>fetch("/a", { method: "POST" }); console.error("No price")</script>`;
  const findings = [report("Wrong total", "high", "wrong-outcome", { quote: "NaN" }), report("Slow", "medium", "slow")];
  const { runId, batchId } = await finishedRun(api, provider, "screens", html, findings);
  const visit = async (path: string) => {
    await open(page, path);
    await expectSound(page, path);
  };

  const lists = ["/", "/runs", "/targets", "/casts", "/casts?archived=true", "/settings", "/board?status=fixed"];
  for (const path of [...lists, "/runs/new", `/runs/${runId}`, `/batches/${batchId}`, "/nowhere"]) await visit(path);

  await open(page, "/targets/screens/edit");
  await page.getByText("Advanced:").click();
  await page.getByRole("button", { name: "Add host" }).click();
  await page.getByRole("button", { name: "Add exception" }).click();
  await page.getByRole("button", { name: "Save target" }).click();
  await expect(page.getByLabel("Host 1", { exact: true })).toBeFocused();
  await expectSound(page, "the target form with errors");
  await visit("/casts/new");

  await visit("/board?target=screens");
  await pane(page, "Queue").getByRole("button", { name: "Wrong total" }).click();
  await expectSound(page, "an open card");
  for (const key of ["c", "r", "?"]) {
    await page.keyboard.press(key);
    await expect(page.getByRole("dialog")).toBeVisible();
    await expectSound(page, `the dialog of ${key}`);
    await page.keyboard.press("Escape");
  }

  await signOut(page);
  for (const path of ["/sign-in", "/setup"]) await visit(path);
});

test("a chosen theme outlasts a reload", async ({ page }) => {
  await page.getByRole("button", { name: "Account" }).click();
  await page.getByRole("menuitemradio", { name: "Dark theme" }).click();
  await page.reload();
  await expect(page.locator("html")).toHaveCSS("color-scheme", "dark");
});
