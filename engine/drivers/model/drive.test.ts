import { describe, expect, test } from "vitest";
import { imagesOf, latestText, refOf, textOf } from "@/canary/provider/reading";
import { call, calls, cutOff, httpError, say, think } from "@/canary/provider/replies";
import { PERSONA_PROMPT, playScript } from "@/engine/testing/runs";
import { answer, startSite } from "@/engine/testing/site";

const finish = call("finish", { goalMet: true, summary: "Done." });
const report = {
  title: "Total is wrong",
  kind: "bug",
  severity: "high",
  symptom: "wrong-outcome",
  expected: "10",
  actual: "5",
};
const shop = () =>
  startSite({
    "/": `<h1>Shop</h1><a href="/orders/17?tab=a">Order</a>`,
    "*": `<p>Total: $5.00 for 2 items</p><p>Ships never</p><button>Pay $5</button>`,
  });

test("a run records each step with its screenshot, the persona's words, and what it cost", async () => {
  const site = await shop();
  const { end, steps, screenshots, used, requests } = await playScript(
    site.url,
    [(request) => call("click", { ref: refOf(request, "link", "Order") }, "I want my order."), finish],
    { target: { notes: "Prices are rounded." } },
  );
  expect(end).toMatchObject({ outcome: "completed", goalMet: true, summary: "Done." });
  expect(steps).toMatchObject([
    { n: 1, tool: "visit", url: `${site.url}/` },
    { n: 2, tool: "click", thought: "I want my order.", url: `${site.url}/orders/17?tab=a` },
  ]);
  expect([...screenshots.keys()]).toEqual([1, 2]);
  for (const operatorText of [PERSONA_PROMPT, "Find out what the shop sells.", "Prices are rounded."])
    expect(textOf(requests[0])).toContain(operatorText);
  expect(used).toMatchObject({
    modelCalls: 2,
    outputTokens: requests.reduce((sum, { usage }) => sum + (usage?.output_tokens ?? 0), 0),
  });
  expect(used.costUsd).toBeGreaterThan(0);
  expect(used.cacheReadTokens).toBeGreaterThan(0);
});

test("the model gets a screenshot when the page is new or it looks, and not otherwise", async () => {
  const { requests } = await playScript((await shop()).url, [
    call("press", { key: "Tab" }),
    call("look"),
    call("visit", { url: "/b" }),
    finish,
  ]);
  expect(requests.map((request) => imagesOf(request).length)).toEqual([1, 1, 2, 3]);
});

test("older steps shrink to a line, and thinking goes back only with all that it was bound to", async () => {
  const site = await startSite({ "*": (request, response) => response.end(`Body of ${request.url};`) });
  const visits = Array.from({ length: 10 }, (_, n) =>
    think(`Thought ${n}`, call("visit", { url: `/p${n}`, note: `Note ${n}` })),
  );
  const { requests, end } = await playScript(site.url, [...visits, finish]);
  expect(end.outcome).toBe("completed");
  const last = textOf(requests[10]);
  expect(last.match(/Body of/g)?.length).toBeLessThanOrEqual(4);
  expect(last).toMatch(/Earlier, step 2: .*\nOpened \/p0 .*Note 0/);
  expect(last).toContain("Thought 9");
});

test("a malformed call goes back as an error and takes no step", async () => {
  const script = [
    call("click", { ref: 5 }),
    call("teleport"),
    call("wait", { seconds: 60 }),
    call("press", { key: "Boom" }),
    finish,
  ];
  const { requests, steps, end, eventsOf } = await playScript((await shop()).url, script);
  for (const request of requests.slice(1))
    expect(request.body.messages.at(-1)?.content).toMatchObject([{ type: "tool_result", is_error: true }]);
  expect(latestText(requests[2])).toContain("no tool named teleport");
  expect([end.outcome, steps.length, eventsOf("malformed_call").length]).toEqual(["completed", 1, 4]);
});

test("the calls of a turn run in order and stop at the first that fails", async () => {
  const { steps, requests } = await playScript((await shop()).url, [
    calls([call("visit", { url: "/a" }), call("click", { ref: "e99" }), call("visit", { url: "/b" }), finish]),
    finish,
  ]);
  expect(steps.map(({ tool, failed }) => [tool, failed])).toEqual([
    ["visit", false],
    ["visit", false],
    ["click", true],
  ]);
  expect(latestText(requests[1]).match(/Not run/g)).toHaveLength(2);
});

test("a call in an answer that was cut off is not carried out, and a model that only talks is stuck", async () => {
  const { end, steps } = await playScript((await shop()).url, [
    cutOff(call("visit", { url: "/a" })),
    say("Hm."),
    say(" "),
  ]);
  expect([end.outcome, steps.length]).toEqual(["stuck", 1]);
});

describe("the provider", () => {
  test("is asked again after 429 and 5xx", async () => {
    const { end, eventsOf } = await playScript((await shop()).url, [
      httpError(429, { retryAfter: 0.05 }),
      httpError(529, { retryAfter: 0.05 }),
      finish,
    ]);
    expect([end.outcome, eventsOf("provider_retry").length]).toEqual(["completed", 2]);
  });

  test("ends the run when it keeps failing", async () => {
    const { end } = await playScript((await shop()).url, () => httpError(503, { retryAfter: 0.01, message: "Down" }));
    expect(end).toEqual({ outcome: "errored", message: "The provider answered 503, also on each retry: Down" });
  });

  test.for([
    [{ apiKey: "wrong-key" }, "rejected the key. Check ANTHROPIC_API_KEY"],
    [{ id: "claude-nope" }, 'no model "claude-nope". Check WALKON_MODEL'],
  ] as const)("names a bad setting: %j", async ([model, message]) => {
    expect((await playScript((await shop()).url, [], { model })).end).toEqual({
      outcome: "errored",
      message: expect.stringContaining(message),
    });
  });
});

describe("a sighting", () => {
  test.for([[[]], [[3]], [[1, 9]], [[0]], [[1.5]], [undefined]])(
    "that cites the steps %j is dropped",
    async ([steps]) => {
      const { sightings, events } = await playScript((await shop()).url, [
        call("report_finding", { ...report, steps }),
        finish,
      ]);
      expect([sightings, events.map(({ kind }) => kind)]).toEqual([[], ["uncited_finding"]]);
    },
  );

  test.for([{ symptom: "vibes" }, { symptom: "a11y:label" }, { kind: "security" }])(
    "with %j is refused",
    async (change) => {
      const { sightings, events } = await playScript((await shop()).url, [
        call("report_finding", { ...report, steps: [1], ...change }),
        finish,
      ]);
      expect([sightings, events.map(({ kind }) => kind)]).toEqual([[], ["malformed_call"]]);
    },
  );

  test("takes its route and locus from the page, whatever the model says", async () => {
    const file = (more: object) => call("report_finding", { ...report, route: "/made-up", locus: "made up", ...more });
    const { sightings } = await playScript((await shop()).url, [
      call("visit", { url: "/orders/17" }),
      call("visit", { url: "/orders/9001?x=1" }),
      calls([
        file({ steps: [1, 2], ref: "e2" }),
        file({ steps: [3], ref: "@e3", title: "Other words", severity: "low" }),
        file({ steps: [2], quote: "total: $5.00" }),
        file({ steps: [3], quote: "for 2 items" }),
        file({ steps: [3], quote: "Ships never" }),
        file({ steps: [3], quote: "Not on the page", ref: "e77" }),
      ]),
      finish,
    ]);
    expect(new Set(sightings.map(({ route }) => route))).toEqual(new Set(["/orders/:id"]));
    const loci = ['button "Pay $#"', 'page text "Total: $# for # items"', 'page text "Ships never"', "page"];
    expect(sightings.map(({ locus }) => locus)).toEqual([loci[0], loci[0], loci[1], loci[1], loci[2], loci[3]]);
    expect(sightings[0].highlight).toMatchObject({ step: 2, x: 8 });
    expect(new Set(sightings.map(({ fingerprint }) => fingerprint)).size).toBe(4);
  });

  test("that a block could have caused is set aside, and one that it could not is kept", async () => {
    const other = await startSite();
    const site = await startSite({
      "/": `<form method="post"><button>Save</button></form><a href="${other.url}">Partner</a>`,
      "/list": `<script src="${other.url}/lib.js"></script><p>Empty</p>`,
      "/crash": answer(500, {}, "Oops"),
    });
    const file = (title: string, symptom: string, steps: number[]) =>
      call("report_finding", { ...report, title, symptom, steps });
    const { sightings, eventsOf, requests } = await playScript(site.url, [
      call("click", { ref: "e1" }),
      call("click", { ref: "e2" }),
      call("visit", { url: "/list" }),
      call("visit", { url: "/crash" }),
      calls([
        file("Save is dead", "not-operable", [2]),
        file("Partner is dead", "dead-link", [3]),
        file("Nothing was saved", "data-lost", [2, 4]),
        file("The list errs", "error-shown", [4]),
        file("The list's sum is wrong", "wrong-outcome", [4]),
        file("Save is badly named", "unclear-label", [2]),
        file("It crashes", "error-shown", [2, 5]),
      ]),
      finish,
    ]);
    expect(latestText(requests[1])).toContain("because the target is read-only");
    expect(eventsOf("write_blocked")).toMatchObject([{ step: 2, allowWrite: { method: "POST", path: "/" } }]);
    expect(eventsOf("sighting_set_aside").map(({ untrustedExtract }) => untrustedExtract)).toEqual([
      "Save is dead",
      "Partner is dead",
      "Nothing was saved",
      "The list errs",
    ]);
    expect(sightings.map(({ title }) => title)).toEqual([
      "The list's sum is wrong",
      "Save is badly named",
      "It crashes",
    ]);
  });
});
