import { expect } from "@playwright/test";
import { call } from "@/canary/provider/replies";
import { test } from "./testing/fixtures";
import { finishedRun, report, SHOP_PAGE } from "./testing/seed";
import { findingTitle, open, pane } from "./testing/steps";

const TWO_FINDINGS = [report("First", "medium", "wrong-outcome"), report("Second", "low", "wrong-content")];

test("keys move, confirm and reject; a decision can be undone and is logged", async ({ page, api, provider }) => {
  await finishedRun(api, provider, "keys", SHOP_PAGE, TWO_FINDINGS);
  await open(page, "/board?target=keys");
  await pane(page, "Queue").getByRole("button", { name: "First" }).click();
  await page.keyboard.press("j");
  await expect(findingTitle(page)).toHaveText("Second");
  await expect(page).toHaveURL(/target=keys&finding=/);
  await page.keyboard.press("k");
  await expect(findingTitle(page)).toHaveText("First");

  await page.keyboard.press("c");
  await expect(findingTitle(page)).toHaveText("Second");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(page.getByRole("list", { name: "Decisions" })).toContainText(/Reopened.*Confirmed/);

  await page.keyboard.press("r");
  await page.getByLabel("Reason").press("Enter");
  await expect(page.getByLabel("Reason")).toHaveAccessibleDescription("Say why you reject this finding.");
  await page.keyboard.type("just a check\n");
  await expect(findingTitle(page)).toHaveText("Second");
  await page.keyboard.press("c");
  await expect(page.getByText("No pending findings match")).toBeVisible();

  await page.getByRole("link", { name: "Rejected 1" }).click();
  await expect(page.getByRole("list", { name: "Decisions" })).toContainText("just a check");
  await page.getByRole("button", { name: "Reopen" }).click();
  await expect(page.getByRole("link", { name: "Pending 1" })).toBeVisible();
});

test("a decision that someone else made first is shown, not overwritten", async ({ page, api, provider }) => {
  await finishedRun(api, provider, "conflict", SHOP_PAGE, TWO_FINDINGS);
  const [first] = (await api("/findings?target=conflict")).items;
  await open(page, "/board?target=conflict");
  await page.getByRole("button", { name: "Reject" }).click();
  await page.getByLabel("Reason").fill("Intended.");
  await api(`/findings/${first.id}/decision`, { status: "confirmed" });
  await expect(page.getByText("Confirmed1")).toBeVisible();
  await page.getByRole("button", { name: "Reject finding" }).click();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("already confirmed");
  await expect(page.getByLabel("Reason")).toHaveValue("Intended.");
  expect((await api(`/findings/${first.id}`)).status).toBe("confirmed");
});

test("markup from a page or a model stays text", async ({ page, api, provider }) => {
  const markup = "<img id=planted src=x onerror=alert(1)><a id=planted href=/x>[a](/b)</a><script>alert(1)</script>";
  const shown = markup.replaceAll("<", "&lt;");
  const html = `<title>${shown}</title><main><h1>Total: NaN ${shown}</h1><p hidden>Unseen ${shown}</p></main>`;
  const { runId } = await finishedRun(api, provider, "markup", html, [
    call("look", {}, markup),
    report(markup, "low", "wrong-content", { steps: [1, 2], expected: markup, actual: markup, quote: "Total: NaN" }),
  ]);

  for (const path of [`/runs/${runId}`, "/board?target=markup"]) {
    await open(page, path);
    await page
      .getByText(/^Observation/)
      .first()
      .click();
    for (const name of ["Thought", "What the driver saw", "Hidden by the page"]) {
      const frame = page.getByRole("figure", { name }).first();
      await expect(frame).toContainText(markup);
      await expect(frame).toContainText(/Untrusted (page|model) text/);
    }
    await expect(page.locator("#planted, figure a")).toHaveCount(0);
  }
  await expect(findingTitle(page)).toHaveText(markup);
  await expect(page.locator("mark").first()).toHaveText("Total: NaN");

  const [{ id }] = (await api("/findings?target=markup")).items;
  await api(`/findings/${id}/decision`, { status: "rejected", reason: "see \u202egpj.exe" });
  await open(page, `/board?finding=${id}`);
  await expect(page.getByRole("list", { name: "Decisions" })).toContainText("see U+202Egpj.exe");
});

test("a script without the nonce does not run", async ({ browser, walkon }) => {
  const page = await browser.newPage();
  await page.route("**/sign-in", async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: `${await response.text()}<script>window.planted = true</script>` });
  });
  await open(page, `${walkon.url}/sign-in`);
  expect(await page.evaluate("window.planted")).toBeUndefined();
  await page.close();
});
