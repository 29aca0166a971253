import sharp from "sharp";
import { expect, test } from "vitest";
import { imagesOf, textOf } from "@/canary/provider/reading";
import { call } from "@/canary/provider/replies";
import { openRun, playScript } from "../testing/runs";
import { startSite } from "../testing/site";

const finish = call("finish", { goalMet: true, summary: "Done." });

test("the browser enforces zoom, text size, locale, time zone, colour scheme and a slow network", async () => {
  const site = await startSite({
    "/": `<p></p><script>document.querySelector("p").textContent = [innerWidth, getComputedStyle(document.body).fontSize, navigator.language, Intl.DateTimeFormat().resolvedOptions().timeZone,
      matchMedia("(prefers-color-scheme: dark)").matches, performance.getEntriesByType("navigation")[0].responseStart > 390].join(" ")</script>
      <button style="position: absolute; left: 500px; top: 300px" onclick="this.textContent = 'Hit'">Far</button>`,
  });
  const persona = {
    zoom: 200,
    textSize: 150,
    locale: "de-DE",
    timeZone: "Asia/Tokyo",
    colorScheme: "dark",
    network: "slow",
  } as const;
  const { seen, click, record, run } = await openRun(site.url, { persona });
  expect(seen()).toContain("640 24px de-DE Asia/Tokyo true true");
  expect(site.seen[0].headers["accept-language"]).toMatch(/^de-DE/);
  expect((await click("Far")).observation).toContain('"Hit"');
  expect(await sharp((await record()).screenshots.get(1)).metadata()).toMatchObject({ width: 1280, height: 800 });
  expect(run.steps[0].sight.view.lines.at(-1)?.box).toMatchObject({ x: 1000, y: 600 });
});

test("a keyboard user cannot click, and really has to tab to each control", async () => {
  const site = await startSite({
    "/": `<a href="/">Home</a><input aria-label="Name"><div role="button" onclick="this.after('Mouse')">Mouse only</div><button onclick="this.after('Sent')">Send</button>
      <input type="radio" name="r" aria-label="One" checked><input type="radio" name="r" aria-label="Two">`,
  });
  const { step, ref } = await openRun(site.url, { persona: { input: "keyboard" } });
  for (const tool of ["click", "hover", "drag"])
    await expect(step(tool, { ref: "e1", to: "e2" })).rejects.toThrow(/no tool named/);
  expect(await step("press", { key: "Enter", ref: ref("Send") })).toMatchObject({
    action: 'Pressed Enter on button "Send", 3 presses of Tab away',
    observation: expect.stringContaining("Sent"),
  });
  expect((await step("fill", { ref: ref("Name"), text: "Ann" })).observation).toContain('value="Ann"');
  expect((await step("press", { key: "Space", ref: ref("Two") })).advice).toContain("arrow keys");
  expect((await step("press", { key: "Enter", ref: ref("Mouse only") })).action).toMatch(
    /never reached by the Tab key/,
  );
});

test("a screen-reader user gets the accessibility tree and announcements, and no pixels", async () => {
  const site = await startSite({
    "/": `<p aria-hidden="true">Decoration</p><div style="cursor: pointer">Looks clickable</div><p role="status" id="live"></p>
      <button onclick="live.textContent = 'Added to cart'"><i class="fa fa-cart"></i></button><input aria-label="Code" aria-describedby="hint"><p id="hint">Six digits</p>`,
  });
  const { requests, steps } = await playScript(
    site.url,
    [call("press", { key: "Enter", ref: "e1" }), call("look"), finish],
    { persona: { input: "screen_reader" } },
  );
  expect(steps[0].observation.split("\n").slice(3)).toEqual([
    "Looks clickable",
    'button "" @e1',
    'textbox "Code" @e2 description="Six digits"',
    "Six digits",
  ]);
  expect(textOf(requests[1])).toContain("Announced: Added to cart");
  expect(requests.flatMap(imagesOf)).toEqual([]);
});

test("a denied tool is neither offered nor run, and the engine still opens the app", async () => {
  const site = await startSite({ "*": "Home" });
  const { requests, steps } = await playScript(site.url, [call("visit", { url: "/admin" }), finish], {
    persona: { deniedTools: ["visit"] },
    device: "phone",
  });
  const offered = requests[0].body.tools?.map(({ name }) => name);
  expect(["visit", "hover", "evaluate", "click"].map((name) => offered?.includes(name))).toEqual([
    false,
    false,
    false,
    true,
  ]);
  expect(steps.map(({ url }) => url)).toEqual([`${site.url}/`]);
});
