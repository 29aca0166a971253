import { once } from "node:events";
import { expect, type Page } from "@playwright/test";
import { decideFinding } from "@/lib/services/findings/decide-finding";
import { getTarget } from "@/lib/services/targets/get-target";
import {
  BUTTON,
  COLLEAGUE,
  openBoard,
  seedRun,
  storedFindings,
  storedStatuses,
  seededTest as test,
} from "./testing/seeded";
import { ADMIN, findingTitle, pane } from "./testing/steps";

const card = (page: Page, title: string) => pane(page, "Queue").getByRole("button", { name: title });
const history = (page: Page) => page.getByRole("list", { name: "History" });
const refusals = (page: Page) => page.getByRole("alert").filter({ hasText: "not saved" });
const press = (page: Page, name: string) => page.getByRole("button", { name }).click();

/** Holds the board's changes back, or its reads, until the returned function is called. */
async function hold(page: Page, address: RegExp) {
  const gate = new EventTarget();
  const released = once(gate, "open");
  await page.route(address, (route) => released.then(() => route.fallback()));
  return () => gate.dispatchEvent(new Event("open"));
}
const CHANGES = /\/board\b/;
const READS = /\/api\/v1\//;

test("twenty findings are triaged by keyboard alone, faster than the server answers", async ({ page }) => {
  const titles = Array.from({ length: 20 }, (_, index) => `Fault ${String.fromCharCode(65 + index)}`);
  await seedRun(
    "keys",
    titles.map((title, index) => ({ title, severity: index === 0 ? "high" : "medium", actual: `${title} shows.` })),
  );
  const prefetched = page.waitForResponse(new RegExp(`/findings/${(await storedFindings("keys"))[1]?.id}`));
  await openBoard(page, "target=keys");
  await (await prefetched).finished();
  const type = (keys: string) => page.keyboard.type(keys);

  await test.step("the next card and its evidence need no request", async () => {
    await expect(pane(page, "Evidence").getByAltText("Screenshot of step 3")).toHaveJSProperty("naturalWidth", 1280);
    const release = await hold(page, READS);
    await type("j");
    await expect(pane(page, "Finding")).toContainText("Fault B shows.");
    await expect(pane(page, "Evidence")).toContainText('Clicked button "Pay"');
    await expect(page).toHaveURL(/target=keys&finding=/);
    await type("h");
    await expect(pane(page, "Evidence").getByRole("heading", { level: 3 })).toContainText('Clicked link "Cart"');
    release();
    await type("k");
  });

  await test.step("a high one takes the acknowledgement", async () => {
    await type("c\n");
    await expect(page.getByRole("dialog").getByAltText("Screenshot of step 3")).toBeVisible();
    await type(" \n");
    await expect.poll(() => storedStatuses("keys")).toMatchObject({ "Fault A": "confirmed" });
  });

  await test.step("a failure rolls back, and keeps the reason", async () => {
    await page.route(CHANGES, (route) => route.abort());
    await type("rjust a check\n");
    await expect(refusals(page)).toContainText("Fault BNot rejected. Walkon did not answer.");
    await expect(card(page, "Fault B")).toContainText("Not saved");
    await expect(findingTitle(page)).toHaveText("Fault C");
    await page.unroute(CHANGES);
    await type("kr");
    await expect(page.getByLabel("Reason", { exact: true })).toHaveValue("just a check");
    await type("\n");
    await expect(refusals(page)).toBeHidden();
  });

  await test.step("the rest, with an undo, before any is answered", async () => {
    const release = await hold(page, CHANGES);
    await type(`ccurnot a bug\n${"crnot a bug\n".repeat(8)}`);
    await expect(page.getByText("No pending findings match")).toBeVisible();
    release();
  });

  const alternating = titles.map((title, index) => [title, index % 2 === 0 ? "confirmed" : "rejected"]);
  await expect.poll(() => storedStatuses("keys")).toEqual(Object.fromEntries(alternating));
  await expect(refusals(page)).toBeHidden();
  await openBoard(page, "target=keys&status=rejected&search=Fault+D&kind=bug");
  await card(page, "Fault D").click();
  await expect(history(page)).toContainText(/Rejected by admin.*not a bug.*Reopened.*Confirmed/);
});

test("the second reviewer is told, and neither their decision nor their undo overwrites", async ({ page }) => {
  await seedRun("second", [{ title: "First" }, { title: "Second" }]);
  const [first, second] = await storedFindings("second");
  await openBoard(page, "target=second");

  await page.keyboard.type("r\n");
  await expect(page.getByLabel("Reason", { exact: true })).toHaveAccessibleDescription(/Say why/);
  await decideFinding(COLLEAGUE, { id: first?.id ?? "", status: "confirmed" });
  await expect(page.getByText("Confirmed1")).toBeVisible();
  const release = await hold(page, CHANGES);
  await page.keyboard.type("Intended\nu");
  release();
  await expect(refusals(page)).toContainText(/already confirmed.*colleague@example.com/);
  await expect(pane(page, "Finding").getByRole("status")).toContainText("Confirmed by colleague@example.com");

  await page.keyboard.press("j");
  await expect(findingTitle(page)).toHaveText("Second");
  await decideFinding(COLLEAGUE, { id: second?.id ?? "", status: "rejected", reason: "By design" });
  await expect(pane(page, "Finding").getByRole("status")).toContainText(/Rejected by colleague.*By design/);
  expect(await storedStatuses("second")).toEqual({ First: "confirmed", Second: "rejected" });
});

test("bulk, a merge and a lowered severity do not get round the confirm step", async ({ page }) => {
  const high = { title: "Paying takes the money twice", severity: "high", locus: "pay" } as const;
  await seedRun("bulk", [high, { title: "Pay is slow", locus: "pay" }, { title: "Odd footer", route: "/" }]);
  await openBoard(page, "target=bulk");

  await page.keyboard.press("Shift+X");
  await expect(page.getByText("3 selected")).toBeVisible();
  await page.keyboard.press("c");
  await expect(refusals(page).getByRole("listitem")).toHaveText([/money twice.*Not confirmed. Check the evidence/]);
  const afterBulk = { [high.title]: "pending", "Pay is slow": "confirmed", "Odd footer": "confirmed" };
  expect(await storedStatuses("bulk")).toEqual(afterBulk);

  await expect(findingTitle(page)).toHaveText(high.title);
  await expect(page.getByRole("list", { name: "Likely duplicates" })).toContainText(/confirmed/i);
  await press(page, "Merge…");
  await press(page, "Keep the suggested finding");
  await expect(page.getByRole("dialog")).toBeHidden();
  await expect(findingTitle(page)).toHaveText("Pay is slow");
  await expect(pane(page, "Finding")).toContainText("Reopened by Walkon");

  await page.keyboard.press("e");
  await page.getByLabel("Severity").selectOption("Low");
  await press(page, "Save");
  await expect(page.getByRole("dialog")).toBeHidden();
  await page.keyboard.press("c");
  await expect(page.getByRole("button", { name: "Confirm finding" })).toBeDisabled();
  await page.keyboard.press("Escape");

  await page.getByRole("list", { name: "Merged in" }).getByRole("button", { name: "Split off" }).click();
  await expect(findingTitle(page)).toHaveText(high.title);
  expect(await storedStatuses("bulk")).toEqual({ ...afterBulk, "Pay is slow": "pending" });
});

test("a card's facts and evidence, and all that can be done to it", async ({ page, context }) => {
  const total = { title: "Total is NaN", quote: "Total: NaN", quoteFound: true, highlight: { step: 3, ...BUTTON } };
  const opinion = { verdict: "unsupported" as const, reasons: "No step shows it.", steps: [3], pageInstructs: false };
  await seedRun("card", [total], { commit: "aaaaaaa" });
  await seedRun("card", [total, { title: "Made up", quote: "Sold out", quoteFound: false, opinion }], {
    commit: "bbbbbbb",
  });
  await openBoard(page, "target=card");

  await test.step("facts and evidence", async () => {
    await expect(pane(page, "Finding")).toContainText("Ongoing");
    await expect(page.getByRole("region", { name: "Details" })).toContainText(
      /2 times, by shopper.*aaaaaaa to bbbbbbb/,
    );
    await expect(page.getByRole("figure", { name: "Quote, in step 3 Found" }).locator("mark")).toHaveText("Total: NaN");
    const picture = await page.getByAltText("Screenshot of step 3").boundingBox();
    const outline = await page
      .getByRole("img", { name: "The control is outlined" })
      .locator("rect")
      .last()
      .boundingBox();
    if (!picture || !outline) throw new Error("The picture or its outline is missing.");
    expect((outline.x + outline.width / 2 - picture.x) / picture.width).toBeCloseTo(
      (BUTTON.x + BUTTON.width / 2) / 1280,
    );
    expect((outline.y + outline.height / 2 - picture.y) / picture.height).toBeCloseTo(
      (BUTTON.y + BUTTON.height / 2) / 800,
    );
  });

  await test.step("edit, assign, link, comment and copy", async () => {
    await page.keyboard.press("e");
    await page.getByLabel("Title").fill("The total is not a number");
    await page.getByLabel("Assignee").selectOption(ADMIN.email);
    await page.getByLabel("Ticket link").fill("javascript:alert(1)");
    await press(page, "Save");
    await expect(page.getByLabel("Ticket link")).toHaveAccessibleDescription(/starts with https/);
    await page.getByLabel("Ticket link").fill("https://tracker.example/1");
    await press(page, "Save");
    await expect(page.getByRole("link", { name: "tracker.example/1" })).toBeVisible();
    await page.keyboard.type("mSeen on staging too\n");
    await expect(history(page)).toContainText(/Seen on staging too.*Assigned to admin.*Retitled.*Linked to a ticket/s);

    await context.grantPermissions(["clipboard-read", "clipboard-write"]);
    await page.keyboard.press("y");
    await expect(page.getByText("Copied as Markdown")).toBeVisible();
    expect(await page.evaluate("navigator.clipboard.readText()")).toMatch(/^### `The total is not a number`/);
  });

  await test.step("filter and search, in the address", async () => {
    await page.keyboard.press("f");
    await page.getByLabel("Assignee").selectOption("Nobody");
    await page.keyboard.press("Escape");
    await expect(page.getByText("No pending findings match")).toBeVisible();
    await press(page, "Remove the filter Assignee");
    await expect(findingTitle(page)).toHaveText("The total is not a number");
    await page.keyboard.type("/nothing\n");
    await expect(page).toHaveURL(/target=card&search=nothing$/);
    await expect(page.getByText("No pending findings match")).toBeVisible();
  });

  await test.step("confirm, mark as fixed, and see it regress", async () => {
    await openBoard(page, "target=card&assignee=me");
    await page.keyboard.press("c");
    await expect.poll(() => storedStatuses("card")).toMatchObject({ "The total is not a number": "confirmed" });
    await page.getByRole("link", { name: "Confirmed 1" }).click();
    await press(page, "Mark as fixed");
    await expect.poll(() => storedStatuses("card")).toMatchObject({ "The total is not a number": "fixed" });
    await seedRun("card", [total]);
    await page.getByRole("link", { name: "Pending 1" }).click();
    await expect(card(page, "The total is not a number")).toContainText("Regressed");
  });

  await test.step("reverse the model's decision, then reject with a note", async () => {
    await openBoard(page, "target=card&status=rejected");
    await expect(pane(page, "Finding")).toContainText(/Rejected by the reviewer model.*Unsupported.*relied on step 3/);
    await expect(page.getByRole("figure", { name: "Its reasons" }).first()).toContainText("Untrusted model text");
    await expect(page.getByRole("figure", { name: "Not found" })).toContainText("Sold out");
    await page.keyboard.type("orStock is never shown.");
    await page.getByRole("checkbox", { name: "intended behaviour" }).check();
    await press(page, "Reject finding");
    await expect.poll(async () => (await getTarget(COLLEAGUE, { slug: "card" })).notes).toBe("Stock is never shown.");
  });
});
