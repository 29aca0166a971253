import { describe, expect, test } from "vitest";
import { latestText } from "@/canary/provider/reading";
import { call, hang } from "@/canary/provider/replies";
import { MemorySink } from "../memory-sink";
import { exploreSite, openRun, playScript } from "../testing/runs";
import { startSite } from "../testing/site";
import { Recorder } from "./recorder";

const finish = call("finish", { goalMet: true, summary: "Done." });
const home = async () => (await startSite({ "/": "<h1>Home</h1>" })).url;

describe("the step limit", () => {
  test("is announced, and a persona can still finish at it", async () => {
    const { end, requests } = await playScript(await home(), [call("look"), call("look"), finish], {
      limits: { steps: 3 },
    });
    expect(requests.map(latestText).map((text) => /Steps left: \d|No steps are left/.exec(text)?.[0])).toEqual([
      "Steps left: 2",
      "Steps left: 1",
      "No steps are left",
    ]);
    expect(end.outcome).toBe("completed");
  });

  test("ends a persona that goes on, at 25 by default", async () => {
    const { end, steps } = await playScript(await home(), (_request, index) => call("wait", { seconds: index / 1000 }));
    expect([end.outcome, steps.length]).toEqual(["budget_exhausted", 25]);
  });
});

test("model calls stop at steps plus ten", async () => {
  const { end, requests } = await playScript(await home(), () => call("click", {}), { limits: { steps: 2 } });
  expect([end.outcome, requests.length]).toEqual(["budget_exhausted", 12]);
});

test("the token budget ends a run", async () => {
  const { end, requests } = await playScript(await home(), () => call("look"), { limits: { tokens: 100 } });
  expect([end.outcome, end.message, requests.length]).toEqual([
    "budget_exhausted",
    "The run used its budget of 100 tokens.",
    1,
  ]);
});

test("a model call that hangs is given up, once", async () => {
  const { end, requests, steps } = await playScript(await home(), [hang()], { model: { callTimeoutMs: 1500 } });
  expect([end.outcome, requests.length, steps.length]).toEqual(["timed_out", 1, 1]);
});

test.for(["cancelled", "interrupted"])("a run that is %s during a model call keeps its steps", async (reason) => {
  const controller = new AbortController();
  const stop = () => {
    controller.abort(reason);
    return hang();
  };
  const { end, steps } = await playScript(await home(), [call("look"), stop], { signal: controller.signal });
  expect([end.outcome, steps.length]).toEqual([reason, 2]);
});

test("25 events of a kind are kept, and the rest counted", async () => {
  const site = await startSite({
    "/": `<script>for (let n = 0; n < 40; n++) fetch("/w" + n, { method: "POST" }).catch(() => {})</script>`,
  });
  const blocked = (await playScript(site.url, [finish])).eventsOf("write_blocked");
  expect([blocked.length, blocked.at(-1)?.count]).toEqual([26, 15]);
});

test("a record stops growing at its size limit", async () => {
  const sink = new MemorySink();
  const recorder = new Recorder(sink, 3 * 1024 * 1024);
  expect(recorder.isFull).toBe(false);
  for (const n of [1, 2, 3]) recorder.screenshot(n, Buffer.alloc(1_200_000));
  await recorder.close();
  expect([recorder.isFull, sink.screenshots.size]).toEqual([true, 2]);
});

test("a run whose record cannot be stored does not pass for completed", async () => {
  const sink = Object.assign(new MemorySink(), { screenshot: () => Promise.reject(new Error("Disk full")) });
  expect((await exploreSite(await home(), { sink })).end).toMatchObject({
    outcome: "errored",
    message: expect.stringContaining("could not be stored"),
  });
});

describe("one run's abuse of the browser leaves another run working", () => {
  test.for([
    ["an endless loop", "for (;;);", "timed_out", 8],
    ["a dialog flood", "for (;;) alert('x')", "stuck", 60],
    ["a pop-up flood", "for (let n = 0; n < 300; n++) window.open('/calm')", "completed", 60],
    ["a memory hog", "window.kept = []; for (;;) kept.push(new Uint8Array(2 ** 26).fill(1))", "errored", 60],
  ] as const)("%s", { timeout: 120_000 }, async ([, abuse, outcome, seconds]) => {
    const site = await startSite({
      "/": `<button onclick="${abuse}">Go</button>`,
      "/calm": `<button onclick="this.after('Still here')">Check</button>`,
    });
    const neighbour = await openRun(`${site.url}/calm`);
    const { end, steps } = await playScript(site.url, [call("click", { ref: "e1" }), finish], { limits: { seconds } });
    expect(end.outcome).toBe(outcome);
    expect(steps.map(({ tool }) => tool)).toEqual(["visit", "click"]);
    expect(site.seen.filter(({ url }) => url === "/calm").length).toBeLessThanOrEqual(2);
    expect((await neighbour.click("Check")).observation).toContain("Still here");
  });
});
