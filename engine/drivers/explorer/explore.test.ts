import { expect, onTestFinished, test } from "vitest";
import { plantedDefects } from "@/canary/demo/defects";
import { startDemo } from "@/canary/demo/start-demo";
import { exploreSite } from "@/engine/testing/runs";
import { answer, startSite } from "@/engine/testing/site";

const links = (...paths: string[]) => paths.map((path) => `<p><a href="${path}">Link ${path}</a></p>`).join("");

test("on the demo it finds each measurable defect once, and nothing else", { timeout: 120_000 }, async () => {
  const demo = await startDemo();
  onTestFinished(() => demo.close());
  const { end, sightings, events, used } = await exploreSite(demo.url);
  const measurable = plantedDefects.filter(({ foundBy }) => foundBy === "measuring");
  expect(sightings.map(({ route, symptom }) => `${route} ${symptom}`).sort()).toEqual(
    measurable.map(({ route, symptom }) => `${route} ${symptom}`).sort(),
  );
  expect(sightings.every(({ source }) => source === "explorer")).toBe(true);
  expect([end.outcome, end.goalMet, events, used.modelCalls]).toEqual(["completed", undefined, [], 0]);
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
