import type { Page } from "playwright-core";
import type { DefectId } from "../defects";
import { axeViolations, follow, open, signIn, viewports } from "./visit";

type Probe = (page: Page) => Promise<boolean>;

const shows = (path, text) => async (page) => {
  await open(page, path);
  return page.getByText(text).isVisible();
};

const deadLink = (path, name) => async (page) => {
  await open(page, path);
  const href = await page.getByRole("link", { name }).getAttribute("href");
  return (await page.request.get(href)).status() === 404;
};

const violates = (path, rule) => async (page) => {
  await open(page, path);
  return (await axeViolations(page)).includes(rule);
};

/** For each defect, whether a visitor meets it. */
export const probes: Record<DefectId, Probe> = {
  "footer-link-dead": deadLink("/help", "Returns"),
  "guide-link-dead": deadLink("/care", "repotting guide"),
  "gift-cards-crash": async (page) => (await open(page, "/gift-cards")).status() === 500,
  "reviews-fail": shows("/plants/101", "could not be loaded"),
  "delivery-script-throws": async (page) => {
    await open(page, "/delivery");
    return (await page.pageErrors()).length > 0;
  },
  "newsletter-unlabelled": violates("/", "label"),
  "map-without-alt": violates("/visit", "image-alt"),
  "help-text-faint": violates("/help", "color-contrast"),
  "search-minds-case": shows("/search?q=fern", "No plants match"),
  "prices-sort-as-text": async (page) => {
    await open(page, "/plants?sort=price");
    return !(await page.getByRole("listitem").first().innerText()).includes("$9.00");
  },
  "free-delivery-contradicted": shows("/delivery", "$75"),
  "care-tips-inert": async (page) => {
    await open(page, "/plants/101");
    await page.getByRole("button", { name: "Care tips" }).click();
    return page.getByText("Keep the soil damp").isHidden();
  },
  "offer-covers-add-to-cart": async (page) => {
    await page.setViewportSize(viewports.phone);
    await open(page, "/plants/101");
    return page.getByRole("button", { name: "Add to cart" }).evaluate((button) => {
      button.scrollIntoView({ block: "center" });
      const { x, y, width, height } = button.getBoundingClientRect();
      return document.elementFromPoint(x + width / 2, y + height / 2) !== button;
    });
  },
  "total-ignores-quantity": async (page) => {
    await page.request.post("/cart/101/add", { form: { quantity: 3 } });
    await open(page, "/cart");
    return (await page.getByRole("definition").last().innerText()) !== "$72.00";
  },
  "contact-loses-message": async (page) => {
    await open(page, "/contact");
    await page.getByLabel("Message").fill("My fern is sulking.");
    await follow(page, "button", "Send message");
    return (await page.getByLabel("Message").inputValue()) === "";
  },
  "customer-opens-accounts": async (page) => {
    await signIn(page, "customer");
    return (await open(page, "/staff/accounts")).ok();
  },
};
