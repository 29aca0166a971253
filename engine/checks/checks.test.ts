import { expect, test } from "vitest";
import { exploreSite } from "../testing/runs";
import { script, startSite } from "../testing/site";
import { axe, axeOnLargePage } from "./axe";
import type { Check } from "./check";
import { pageRules } from "./page-rules";

test("a check that fails ends nothing, and the others go on", async () => {
  const fail = () => Promise.reject(new Error("Broken"));
  const broken: Check = {
    onStep: fail,
    onPage: { after: "state", measure: fail },
    inSpare: {
      lanes: ["own"],
      async *measure() {
        yield await fail();
      },
    },
  };
  const site = await startSite({ "/": "<p>Total: NaN</p>" });
  const { end, sightings } = await exploreSite(site.url, { checks: [broken, pageRules] });
  expect([end.outcome, sightings.length]).toEqual(["completed", 1]);
});

test("a fault has one fingerprint, whichever page it is met on first", async () => {
  const site = await startSite({
    "*": `<main><p class="small" style="font-size:8px">The small print of the offer</p></main>`,
  });
  const checks = [{ onPage: pageRules.onPage }];
  const [a, b] = await Promise.all(
    ["/a", "/b"].map(async (path) => (await exploreSite(site.url + path, { checks })).sightings[0]),
  );
  expect([a?.route, b?.route, a?.fingerprint]).toEqual(["/a", "/b", b?.fingerprint]);
});

test("nothing is filed about a page whose script or style was blocked, in a spare either", async () => {
  const other = await startSite({ "*": script("") });
  const site = await startSite({
    "/": `<script src="${other.url}/app.js"></script><link rel="stylesheet" href="${other.url}/app.css">
      <p>Hello {{name}}</p><button>Add to basket</button><p style="width:700px">Wide words</p><img alt="A teapot" src="${other.url}/a.png">`,
  });
  expect((await exploreSite(site.url)).sightings).toEqual([]);
});

test("on a large page axe reads what is on screen between steps, and the rest in a spare", async () => {
  const filler = "<p>A line of the manual<span></span><span></span><span></span></p>".repeat(550);
  const site = await startSite({ "/": `<main><input id="top">${filler}<button id="end"></button></main>` });
  const quoted = async (checks: Check[]) => {
    const { sightings } = await exploreSite(site.url, { checks });
    return ["top", "end"].filter((id) => sightings.some(({ locus }) => locus.includes(id)));
  };
  expect(await quoted([{ onPage: axe.onPage }])).toEqual(["top"]);
  expect(await quoted([axeOnLargePage])).toEqual(["top", "end"]);
});
