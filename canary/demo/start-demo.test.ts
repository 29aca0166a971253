import { type Browser, chromium } from "playwright-core";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { findBrowser } from "@/lib/cli/find-browser";
import { demoPassword } from "./accounts";
import { plantedDefects } from "./defects";
import { startDemo } from "./start-demo";
import { probes } from "./testing/probes";
import { axeViolations, follow, open, signIn, viewports } from "./testing/visit";

let browser: Browser;
beforeAll(async () => {
  browser = await chromium.launch({ executablePath: await findBrowser() });
});
afterAll(() => browser.close());

async function visitDemo(options = {}, viewport = viewports.desktop) {
  const demo = await startDemo(options);
  const page = await browser.newPage({ baseURL: demo.url, viewport });
  onTestFinished(async () => {
    await page.close();
    await demo.close();
  });
  return { demo, page };
}

test.each(plantedDefects)("$id shows by default, and its switch alone removes it", async ({ id }) => {
  const { demo, page } = await visitDemo();
  expect(await probes[id](page)).toBe(true);
  demo.defects.delete(id);
  await page.context().clearCookies();
  await page.clearPageErrors();
  expect(await probes[id](page)).toBe(false);
});

test.each(Object.keys(viewports))(
  "with no defects every page is clean on a %s",
  { timeout: 180_000 },
  async (device) => {
    const { demo, page } = await visitDemo({ defects: [] }, viewports[device]);
    const problems = [];
    const note = (problem) => problems.push(`${page.url()}: ${problem}`);
    page.on("console", (message) => note(message.text()));
    page.on("pageerror", note);
    page.on("requestfailed", (request) => note(`${request.url()} failed`));
    page.on("response", (response) => response.status() >= 400 && note(`${response.url()} ${response.status()}`));
    page.on("request", (request) => request.url().startsWith(demo.url) || note(`${request.url()} is outside`));

    async function inspect() {
      (await axeViolations(page)).forEach(note);
      if (await page.evaluate(() => document.documentElement.scrollWidth > innerWidth)) note("scrolls sideways");
    }

    await signIn(page, "admin");
    await page.request.post("/cart/101/add", { form: { quantity: 1 } });
    await page.request.post("/checkout", { form: { street: "2 Example Street", city: "Exampleton" } });
    await page.request.post("/cart/103/add", { form: { quantity: 2 } });
    const paths = new Set(["/", "/sign-in", "/search?q=fern", "/search?q=oak"]);
    const routes = new Set();
    for (const path of paths) {
      const route = path.replace(/\d+/, ":id");
      if (routes.has(route)) {
        if (!(await page.request.get(path)).ok()) note(`${path} is dead`);
        continue;
      }
      routes.add(route);
      await open(page, path);
      await inspect();
      for (const link of await page.evaluate(() => [...document.links].map((link) => link.getAttribute("href")))) {
        if (!link.startsWith("#")) paths.add(link);
      }
    }
    await open(page, "/contact");
    await follow(page, "button", "Send message");
    await inspect();

    expect(problems).toEqual([]);
    expect([...routes]).toEqual(expect.arrayContaining(["/checkout", "/orders/:id", "/staff/accounts", "/returns"]));
  },
);

test("a customer buys a plant, signing in on the way", async () => {
  const { page } = await visitDemo({ defects: [] });
  await open(page, "/plants/104");
  await page.getByLabel("Quantity").fill("2");
  await follow(page, "button", "Add to cart");
  await follow(page, "link", "Check out");
  await page.getByLabel("Email").fill("customer@example.com");
  await page.getByLabel("Password").fill(demoPassword);
  await follow(page, "button", "Sign in");
  await page.getByLabel("Street address").fill("<b>2</b> Example Street");
  await page.getByLabel("Town or city").fill("Exampleton");
  await follow(page, "button", "Place order");
  expect(await page.getByRole("cell").allInnerTexts()).toEqual([
    "2 × Aloe Vera",
    "<b>2</b> Example Street, Exampleton",
    "$24.00",
  ]);
});

test.each([
  ["nobody", [303, 303, 303, 303]],
  ["customer", [200, 403, 403, 403]],
  ["editor", [404, 200, 200, 403]],
  ["admin", [404, 200, 200, 200]],
])("%s opens only what the role allows", async (role, expected) => {
  const { page } = await visitDemo({ defects: [] });
  await signIn(page, role);
  const paths = ["/orders/5001", "/staff", "/staff/plants/101", "/staff/accounts"];
  const responses = await Promise.all(paths.map((path) => page.request.get(path, { maxRedirects: 0 })));
  expect(responses.map((response) => response.status())).toEqual(expected);
});

test("sign-in needs the password and leads only to the shop's own pages", async () => {
  const { page } = await visitDemo();
  const post = (password) =>
    page.request.post("/sign-in?next=//example.com", {
      form: { email: "admin@example.com", password },
      maxRedirects: 0,
    });
  expect(await (await post("wrong")).text()).toContain("The email or password is wrong.");
  expect((await post(demoPassword)).headers().location).toBe("/account");
});

test("an editor's change stays in its own demo", async () => {
  const [first, second] = [await visitDemo(), await visitDemo()];
  await signIn(first.page, "editor");
  await first.page.request.post("/staff/plants/101", { form: { price: 31 } });
  expect(await (await first.page.request.get("/plants/101")).text()).toContain("$31.00");
  expect(await (await second.page.request.get("/plants/101")).text()).toContain("$24.00");
});
