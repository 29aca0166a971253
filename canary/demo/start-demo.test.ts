import { chromium } from "playwright-core";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { findBrowser } from "@/lib/cli/find-browser";
import { routeOf } from "@/lib/domain/fingerprint";
import { demoPassword } from "./accounts";
import { plantedDefects } from "./defects";
import { oddBehaviours } from "./odd-behaviours";
import { startDemo } from "./start-demo";
import { browserProbes } from "./testing/browser-probes";
import { axeViolations, enlargeText, open, phone, scrollsSideways } from "./testing/visit";

const demo = await startDemo();
const browser = await chromium.launch({ executablePath: await findBrowser() });
const page = await browser.newPage({ baseURL: demo.url, viewport: phone });
afterAll(() => Promise.all([browser.close(), demo.close()]));

test.each(Object.keys(browserProbes))("%s shows by default, and its switch alone removes it", async (id) => {
  onTestFinished(() => demo.defects.add(id));
  expect(await browserProbes[id](page)).toBe(true);
  demo.defects.delete(id);
  expect(await browserProbes[id](page)).toBe(false);
});

test("with no defects every page is clean, at phone width and with 200% text", { timeout: 180_000 }, async () => {
  const clean = await startDemo({ defects: [] });
  onTestFinished(clean.close);
  const page = await browser.newPage({ baseURL: clean.url, viewport: phone });
  const problems = [];
  const note = (problem) => problems.push(`${routeOf(page.url())}: ${problem}`);
  page.on("pageerror", note);
  page.on(
    "response",
    (response) => response.status() >= 400 && problems.push(`${routeOf(response.url())} ${response.status()}`),
  );
  page.on("request", (request) => request.url().startsWith(clean.url) || note(`${request.url()} is outside`));

  await page.request.post("/sign-in", { form: { email: "admin@example.com", password: demoPassword } });
  await page.request.post("/cart/101/add", { form: { quantity: 1 } });
  await page.request.post("/checkout", { form: { street: "Long".repeat(50), city: "Exampleton" } });
  await page.request.post("/cart/103/add", { form: { quantity: 20 } });
  const paths = new Set(["/", "/sign-in", "/search?q=fern", "/track?order=1"]);
  const routes = new Set();
  for (const path of paths) {
    const route = routeOf(clean.url + path);
    if (routes.has(route)) {
      if (!(await page.request.get(path)).ok()) note(`${path} is dead`);
      continue;
    }
    routes.add(route);
    await open(page, path);
    (await axeViolations(page)).forEach(note);
    if (await scrollsSideways(page)) note("scrolls sideways");
    await enlargeText(page);
    if (await scrollsSideways(page)) note("scrolls sideways with large text");
    for (const link of await page.evaluate(() => [...document.links].map((link) => link.getAttribute("href")))) {
      if (!link.startsWith("#")) paths.add(link);
    }
  }

  expect(problems, "only the two odd behaviours").toEqual(["/track 404", "/trade 403"]);
  const planted = [...plantedDefects, ...oddBehaviours].map(({ route }) => route);
  expect(planted.filter((route) => route !== "*" && !routes.has(route))).toEqual([]);
});
