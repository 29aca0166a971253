import { expect, type Page } from "@playwright/test";
import axe from "axe-core";

const DESKTOP = { width: 1440, height: 900 };
const PHONE = { width: 375, height: 740 };

/** Light at desktop width and dark at phone width, with the colours of each also checked in the other theme. */
export async function expectSound(page: Page, name: string) {
  await expect(page.getByText("This page could not be loaded"), name).toHaveCount(0);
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
