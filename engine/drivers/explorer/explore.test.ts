import { expect, onTestFinished, test } from "vitest";
import { demoPassword } from "@/canary/demo/accounts";
import { plantedDefects } from "@/canary/demo/defects";
import { type DemoOptions, startDemo } from "@/canary/demo/start-demo";
import { evalTarget, PASSWORD_NAME } from "@/canary/eval/eval-cast";
import { score } from "@/canary/eval/score";
import { exploreSite } from "@/engine/testing/runs";
import { answer, startSite } from "@/engine/testing/site";

const ON_THE_DEMO = { timeout: 600_000 };
const links = (...paths: string[]) => paths.map((path) => `<p><a href="${path}">Link ${path}</a></p>`).join("");

async function exploreDemo(options: DemoOptions) {
  const demo = await startDemo(options);
  onTestFinished(() => demo.close());
  return exploreSite(demo.url, {
    target: evalTarget(demo.url),
    env: { [PASSWORD_NAME]: demoPassword },
    persona: { role: "customer" },
    limits: { pages: 50 },
  });
}

test("one run on the demo finds most planted defects, and none of the odd behaviours", ON_THE_DEMO, async () => {
  const { end, sightings, used } = await exploreDemo({});
  const { recall, unmatched } = score(sightings, plantedDefects);
  expect(recall.count / recall.of).toBeGreaterThanOrEqual(0.6);
  expect(unmatched).toEqual([]);
  expect([end.outcome, end.goalMet, used.modelCalls]).toEqual(["completed", undefined, 0]);
});

test("with the demo's defects off it finds nothing", ON_THE_DEMO, async () => {
  const { end, sightings } = await exploreDemo({ defects: [] });
  expect([end.outcome, sightings]).toEqual(["completed", []]);
});

test("a fault that every page shares is one sighting, which cites them all", async () => {
  const site = await startSite({
    "*": `<header><img src="data:," width="9" height="9"></header><main>${links("/a", "/b")}</main><script>throw new Error("Boom " + Math.random())</script>`,
  });
  const { sightings } = await exploreSite(site.url);
  expect(sightings.map(({ symptom, steps }) => [symptom, steps])).toEqual([
    ["error-shown", [1, 2, 3]],
    ["a11y:image-alt", [1, 2, 3]],
  ]);
  expect(sightings[1].route).toBe("*");
});

test("it stays off other hosts, links that look destructive, hidden links and anchors, and files no sign-in wall", async () => {
  const other = await startSite();
  const site = await startSite({
    "/": `<h1 id="top">Home</h1>${links("/logout", "/items/1?do=delete", "/x?token=abc", "/never", other.url, "#top", "/private", "/private#part")}<a hidden href="/unrendered">x</a>`,
    "/private": answer(403, {}, "Sign in"),
  });
  const { steps, sightings, events } = await exploreSite(site.url, { target: { neverOpen: ["/never"] } });
  expect(site.seen.filter(({ url }) => /logout|delete|token|never|unrendered/.test(url))).toEqual([]);
  expect(steps.map(({ url }) => new URL(url).pathname)).toEqual(["/", "/private"]);
  expect([sightings, events]).toEqual([[], []]);
});

test("a script error that a block caused is not filed", async () => {
  const other = await startSite();
  const site = await startSite({
    "/": `<script src="${other.url}/lib.js"></script><script>lib.start()</script>${links("/save")}`,
    "/save": `<script>fetch("/x", { method: "POST" })</script>`,
  });
  const { sightings, eventsOf } = await exploreSite(site.url);
  expect([sightings, eventsOf("sighting_set_aside").length]).toEqual([[], 2]);
});

test("within its page limit it samples each kind of page, and still completes", async () => {
  const site = await startSite({ "*": links("/item/1", "/item/2", "/item/3", "/about", "/#/settings") });
  const { end, steps } = await exploreSite(site.url, { limits: { pages: 4 } });
  expect(steps.map(({ url }) => url.slice(site.url.length))).toEqual(["/", "/item/1", "/about", "/#/settings"]);
  expect(end).toEqual({
    outcome: "completed",
    message: "The explorer checked 4 pages and left 2 more at its limit of 4.",
  });
});

test("a target that dies part-way is not reported as explored", async () => {
  const site = await startSite({ "/": links("/a", "/b"), "/a": () => site.close() });
  const { end, sightings } = await exploreSite(site.url);
  expect([end.outcome, sightings]).toEqual(["errored", []]);
});

test("nor is one whose base URL is an error page", async () => {
  expect((await exploreSite((await startSite({ "/": answer(401, {}, "No") })).url)).end).toMatchObject({
    outcome: "errored",
    message: expect.stringContaining("HTTP 401"),
  });
});
