import { axeViolations, enlargeText, open, scrollsSideways } from "./visit";

const on = (path, probe) => async (page) => {
  await open(page, path);
  return probe(page);
};
const hasFocus = (locator) => locator.evaluate((element) => element.contains(document.activeElement));
const styleOf = (locator, name) => locator.evaluate((element, name) => getComputedStyle(element)[name], name);

async function opensByKeyboard(control, content) {
  await control.focus();
  await control.page().keyboard.press("Enter");
  return content.isVisible();
}

/** For each defect that takes a browser to see, whether a visitor on a phone-sized screen meets it. */
export const browserProbes = {
  "delivery-script-throws": on("/delivery", (page) => page.getByText("delivery by …").isVisible()),
  "help-text-faint": on("/help", async (page) => (await axeViolations(page, ["color-contrast"])).length > 0),
  "care-tips-inert": on("/plants/101", async (page) => {
    return !(await opensByKeyboard(page.getByText("Care tips"), page.getByText("Keep the soil damp")));
  }),
  "questions-mouse-only": on("/help", async (page) => {
    return !(await opensByKeyboard(page.getByText("safe for pets"), page.getByText("Cast Iron Plant are")));
  }),
  "guides-menu-hover-only": on("/care", async (page) => {
    return !(await opensByKeyboard(page.getByText("More guides"), page.getByText("Care calendar")));
  }),
  "notes-trap-keyboard": on("/workshops/1", async (page) => {
    await page.locator("textarea").press("Tab");
    return hasFocus(page.locator("textarea"));
  }),
  "journal-focus-invisible": on("/journal", async (page) => {
    await page.getByLabel("Page 1").press("Tab");
    return (await styleOf(page.getByLabel("Page 2"), "outlineStyle")) === "none";
  }),
  "tracking-order-reversed": on("/track", async (page) => {
    await page.getByLabel("Order number").press("Tab");
    return !(await hasFocus(page.getByLabel("Town or city")));
  }),
  "size-dialog-ignores-focus": on("/plants/101", async (page) => {
    await page.getByText("Pot size guide").press("Enter");
    return !(await hasFocus(page.getByRole("dialog")));
  }),
  "season-select-navigates": on("/care/calendar", (page) =>
    page.getByLabel("Season").evaluate((select) => {
      let isSent = false;
      select.form.submit = () => (isSent = true);
      select.dispatchEvent(new Event("change"));
      return isSent;
    }),
  ),
  "offer-covers-add-to-cart": on("/plants/101", (page) =>
    page.getByText("Add to cart").evaluate((button) => {
      button.scrollIntoView({ block: "center" });
      const { x, y, width, height } = button.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) !== button;
    }),
  ),
  "calendar-scrolls-sideways": on("/care/calendar", scrollsSideways),
  "workshop-text-clipped": on("/workshops", async (page) => {
    await enlargeText(page);
    return page.getByText("small forest").evaluate((text) => text.scrollHeight > text.clientHeight + 8);
  }),
  "small-print-tiny": on(
    "/returns",
    async (page) => (await styleOf(page.getByText("Sale plants"), "fontSize")) === "8px",
  ),
  "pager-targets-small": on("/journal", async (page) => (await page.getByLabel("Page 2").boundingBox()).width < 24),
};
