import { describe, expect, test } from "vitest";
import { openRun } from "../testing/runs";
import { answer, type Route, startSite } from "../testing/site";

async function on(body: string, routes: Record<string, Route> = {}, setup = {}) {
  const site = await startSite({ "/": body, ...routes });
  return { site, ...(await openRun(site.url, { target: { readOnly: false }, ...setup })) };
}

describe("click", () => {
  test("is real input, on a control that had to be scrolled to", async () => {
    const { click } = await on(
      `<div style="height: 2000px"></div><button onclick="this.after('trusted: ' + event.isTrusted)">Go</button>`,
    );
    expect(await click("Go")).toMatchObject({
      action: 'Clicked button "Go"',
      observation: expect.stringContaining("trusted: true"),
    });
  });

  test("lands on a phone whose page is zoomed out", async () => {
    const { click } = await on(
      `<!doctype html><body style="margin: 700px 0 0 800px"><button onclick="this.after('Hit')">Go</button>`,
      {},
      { device: "phone" },
    );
    expect((await click("Go")).observation).toContain("Hit");
  });

  test("reaches into shadow roots and same-origin frames", async () => {
    const button = (name: string) => `<button onclick='this.after(this.textContent + 1)'>${name}</button>`;
    const { click } = await on(
      `<div><template shadowrootmode="open">${button("Shadow")}</template></div><iframe style="margin: 90px; border: 9px solid" srcdoc="${button("Framed")}"></iframe>`,
    );
    expect((await click("Shadow")).observation).toContain("Shadow1");
    expect((await click("Framed")).observation).toContain("Framed1");
  });

  test("works a restyled checkbox through its label", async () => {
    const { click } = await on(`<label><input type="checkbox" style="position: absolute; left: -999px">Agree</label>`);
    expect((await click("Agree")).observation).toMatch(/^checkbox "Agree" @e1 checked$/m);
  });

  test("is never forced: a covered control names what covers it, and a disabled one says so", async () => {
    const { click } = await on(
      `<button onclick="this.after('Hit')">Buy</button><button disabled>Off</button><div style="position: fixed; inset: 0">Cookie notice</div>`,
    );
    expect(await click("Buy")).toMatchObject({
      failed: true,
      action: 'Not done: button "Buy" is covered by "Cookie notice"',
      observation: expect.not.stringContaining("Hit"),
    });
    expect((await click("Off")).action).toBe('Not done: button "Off" is disabled');
  });

  test("does not follow a link that opens another program", async () => {
    expect(await (await on(`<a href="mailto:help@example.com">Write</a>`)).click("Write")).toMatchObject({
      failed: true,
      advice: expect.stringContaining("another program"),
    });
  });

  test("dismisses a confirmation unless asked to accept it", async () => {
    const { click, step, ref } = await on(
      `<button onclick="if (confirm('Sure?')) this.after('Deleted')">Delete</button>`,
    );
    expect(await click("Delete")).toMatchObject({
      observation: expect.not.stringContaining("Deleted"),
      advice: expect.stringContaining("confirm: true"),
    });
    expect((await step("click", { ref: ref("Delete"), confirm: true })).observation).toMatch(
      /Dialog \(confirm, accepted\): Sure\?[\s\S]*Deleted/,
    );
  });

  test("follows a new tab, and comes back when it closes", async () => {
    const { click } = await on(`<button onclick="window.open('/second')">Open</button>`, {
      "/second": `<button onclick="window.close()">Close</button>`,
    });
    expect(await click("Open")).toMatchObject({
      url: expect.stringMatching(/second$/),
      advice: expect.stringContaining("another tab"),
    });
    expect((await click("Close")).observation).toContain('button "Open" @e1');
  });
});

test("a ref lasts as long as its element, and never names another", async () => {
  const { click, step, ref } = await on(
    `<button onclick="this.insertAdjacentHTML('beforebegin', '<button>New</button>')">Add</button><a href="/two">Next</a>`,
    { "/two": "<button>Pay</button>" },
  );
  const add = ref("Add");
  await click("Add");
  expect(ref("Add")).toBe(add);
  await click("Next");
  expect(await step("click", { ref: add })).toMatchObject({
    failed: true,
    action: "Not done: the control is not on the page",
  });
});

test("fill, select and press work a form", async () => {
  const form = `<form action="/sent"><label>Name <input name="name" value="Old"></label><label>Day <input type="date" name="day"></label>
    <label>Size <select name="size"><option>Small<option value="l">Large</select></label><label>Note <input name="note" value="x"></label><button>Send</button></form>`;
  const { step, ref } = await on(form, { "/sent": "Thanks" });
  await step("fill", { ref: ref("Name"), text: "Zoë 😀" });
  expect((await step("fill", { ref: ref("Day"), text: "tomorrow" })).failed).toBe(true);
  await step("fill", { ref: ref("Day"), text: "2027-01-31" });
  expect((await step("select", { ref: ref("Size"), option: "Huge" })).action).toContain('It has "Small | Large"');
  expect((await step("select", { ref: ref("Size"), option: "large" })).observation).toContain('value="Large"');
  await step("fill", { ref: ref("Note"), text: "" });
  const { url } = await step("press", { key: "Enter" });
  expect(Object.fromEntries(new URL(url).searchParams)).toEqual({
    name: "Zoë 😀",
    day: "2027-01-31",
    size: "l",
    note: "",
  });
});

describe("a step waits for", () => {
  const slowly: Route = (_request, response) => setTimeout(() => response.end("Arrived"), 400);

  test("a debounce, the request after it, and the timer after that", async () => {
    const body = `<input aria-label="Find" oninput="setTimeout(async () => { const text = await (await fetch('/slow')).text(); setTimeout(() => this.after(text), 200) }, 600)">`;
    const { step, ref } = await on(body, { "/slow": slowly });
    expect((await step("fill", { ref: ref("Find"), text: "a" })).observation).toContain("Arrived");
  });

  test("a form's navigation, which starts only after the click has returned", async () => {
    const form = (n: number) => `<form method="post" action="/${n + 1}"><p>Page ${n}</p><button>Next</button></form>`;
    const { click } = await on(form(0), Object.fromEntries(Array.from({ length: 15 }, (_, n) => [`/${n}`, form(n)])));
    for (let n = 1; n < 15; n++) expect((await click("Next")).observation).toContain(`Page ${n}`);
  });

  test("a slow navigation", async () => {
    expect((await (await on(`<a href="/slow">Go</a>`, { "/slow": slowly })).click("Go")).observation).toContain(
      "Arrived",
    );
  });

  test("nothing that never ends", async () => {
    const body = `<p></p><button onclick="this.after('Hit')">Go</button><script>new EventSource("/open");
      (function tick() { document.querySelector("p").textContent = Math.random(); setTimeout(tick, 30) })()</script>`;
    const { click } = await on(body, {
      "/open": (_request, response) => response.writeHead(200, { "content-type": "text/event-stream" }).write(":\n\n"),
    });
    expect((await click("Go")).observation).toContain("Hit");
  });
});

test("an SVG link works, and a page that a script leads on to from an error page has no error status", async () => {
  const link = `<svg width="40" height="40"><a href="/gone" aria-label="Map"><rect width="40" height="40"/></a><a href="/x"><path/></a></svg>`;
  const { click, record } = await on(link, {
    "/gone": answer(
      404,
      { "content-type": "text/html" },
      `<button onclick="history.pushState(null, '', '/home')">Home</button>`,
    ),
  });
  expect((await click("Map")).observation).toContain("(HTTP 404)");
  expect((await click("Home")).observation).not.toContain("404");
  expect((await record()).steps).toHaveLength(3);
});

test("an empty error answer is reported at its own address", async () => {
  const { site, step } = await on("Home", { "/gone": answer(404) });
  expect((await step("visit", { url: "/gone" })).observation).toContain(`Address: ${site.url}/gone (HTTP 404)`);
});
