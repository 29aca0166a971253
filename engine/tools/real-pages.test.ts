import { build } from "esbuild";
import { describe, expect, test } from "vitest";
import { latestText } from "@/canary/provider/reading";
import { call, calls } from "@/canary/provider/replies";
import { openRun, playScript } from "../testing/runs";
import { answer, type Route, script, startSite } from "../testing/site";

const finish = call("finish", { goalMet: true, summary: "Done." });

async function on(body: string, routes: Record<string, Route> = {}, setup = {}) {
  const site = await startSite({ "/": body, ...routes });
  return { site, ...(await openRun(site.url, { target: { readOnly: false }, ...setup })) };
}

test("nested frames of other origins are read and worked, when they are allowed", async () => {
  const inner = await startSite({
    "/": `<input aria-label="Card"><button onclick="setTimeout(() => this.after('Paid ' + previousSibling.value), 200)">Pay</button>`,
  });
  const blocked = await startSite({ "/": "Advert" });
  const middle = await startSite({
    "/": `<p>Checkout</p><iframe title="Card form" style="margin-left: 40px" src="${inner.url}"></iframe>`,
  });
  // Another site, so that it runs in a process of its own.
  const middleHost = `localhost:${middle.port}`;
  const body = `<div style="height: 1200px"></div><iframe width="500" height="300" style="border: 7px solid" src="http://${middleHost}"></iframe><iframe src="${blocked.url}"></iframe>`;
  const { step, ref, click, seen } = await on(
    body,
    {},
    { target: { allow: [{ host: inner.host }, { host: middleHost }] } },
  );
  expect(seen()).toMatch(/\[frame\]\nCheckout\n\[frame "Card form"\]\ntextbox "Card" @e\d+/);
  await step("fill", { ref: ref("Card"), text: "12" });
  expect((await click("Pay")).observation).toContain("Paid 12");
  expect(seen()).not.toContain("Advert");
});

test("things with no role or no name can be told apart and clicked", async () => {
  const { seen, step } = await on(
    `<button onclick="this.after('Binned')"><i class="fa fa-trash"></i></button><div id="plain">Expand</div><script>plain.addEventListener("click", () => plain.after("Opened"))</script>`,
  );
  expect(seen()).toContain('button "" @e1 icon="trash"');
  await step("click", { ref: "e1" });
  expect((await step("click", { ref: "expand" })).observation).toMatch(/Binned\nExpand\nOpened/);
});

test("a React-controlled field, time input and select take real input, and what they make of it is read back", async () => {
  const contents = `import { createElement as h, useState } from "react"; import { createRoot } from "react-dom/client";
    function App() { const [v, set] = useState({ code: "", at: "", size: "S" }); const bind = (key, as = String) => ({ "aria-label": key, value: v[key], onChange: (e) => set({ ...v, [key]: as(e.target.value) }) });
      return h("div", null, h("input", bind("code", (text) => text.toUpperCase().slice(0, 4))), h("input", { type: "time", ...bind("at") }), h("select", bind("size"), h("option", null, "S"), h("option", null, "L")), h("p", null, Object.values(v).join("/"))); }
    createRoot(document.body.firstChild).render(h(App));`;
  const { outputFiles } = await build({
    stdin: { contents, resolveDir: import.meta.dirname },
    bundle: true,
    write: false,
    minify: true,
  });
  const { step, ref } = await on(`<div></div><script src="/app.js"></script>`, {
    "/app.js": script(outputFiles[0].text),
  });
  expect((await step("fill", { ref: ref("code"), text: "abcdef" })).action).toBe(
    'Filled textbox "code" with "abcdef", which now holds "ABCD"',
  );
  await step("fill", { ref: ref("at"), text: "14:30" });
  expect((await step("select", { ref: ref("size"), option: "L" })).observation).toContain("ABCD/14:30/L");
});

test("custom selects, suggestions and rich-text editors", async () => {
  const { step, ref } = await on(`<button aria-haspopup="listbox" onclick="list.hidden = false">Size</button>
    <ul id="list" role="listbox" hidden onclick="this.hidden = true; this.after('Size is ' + event.target.textContent)"><li role="option">Small<li role="option">Large</ul>
    <input role="combobox" aria-label="City" oninput="setTimeout(() => cities.innerHTML = '<p role=option>' + value + '</p>', 150)"><div id="cities" onclick="this.textContent = 'In ' + event.target.textContent"></div>
    <input aria-label="Keys" value="a" onkeydown="keys.append(event.key)"><p id="keys">Keys: </p>
    <div contenteditable aria-label="Body"><p>Old <b>text</b></p></div>`);
  expect((await step("select", { ref: ref("Size"), option: "Large" })).observation).toContain("Size is Large");
  expect((await step("select", { ref: ref("City"), option: "Oslo" })).observation).toContain("In Oslo");
  expect((await step("type", { ref: ref("Keys"), text: "bc" })).observation).toContain('value="abc"\nKeys: bc');
  await step("fill", { ref: ref("Body"), text: "New" });
  expect((await step("type", { ref: ref("Body"), text: " words" })).observation).toMatch(
    /textbox "Body" @e\d+ value="New words"/,
  );
});

test("hover, and both kinds of drag", async () => {
  const { step } =
    await on(`<style>#menu a { display: none } #menu:hover a { display: block }</style><div id="menu"><span>Account</span><a href="/x">Profile</a></div>
    <p draggable="true">Card</p><p ondragover="event.preventDefault()" ondrop="this.append(' dropped')">Done</p>
    <p style="cursor: grab" onpointerdown="window.held = 1">Knob</p><p onpointerup="window.held && this.append(' reached')">End</p>`);
  expect((await step("hover", { ref: "Account" })).observation).toContain('link "Profile"');
  expect(await step("drag", { ref: "Card", to: "Done" })).toMatchObject({
    action: expect.stringContaining('draggable "Card"'),
    observation: expect.stringContaining("Done dropped"),
  });
  expect((await step("drag", { ref: "Knob", to: "End" })).observation).toContain("End reached");
});

test("back, tabs and a prompt", async () => {
  const { site, step, click, ref } = await on(
    `<a href="/b">Same</a><a href="/c" target="_blank">New</a><button onclick="this.after(prompt('Name?'))">Ask</button>`,
    { "/b": "Page B", "/c": "Page C" },
  );
  await click("Same");
  expect((await step("back")).url).toBe(`${site.url}/`);
  expect((await step("click", { ref: ref("Ask"), answer: "Fern" })).observation).toMatch(/\nFern$/);
  expect((await click("New")).advice).toContain("another tab: 2 of 2");
  expect((await step("tabs", { action: "list" })).observation).toContain(
    `Tab 1: ${site.url}/\nTab 2 (current): ${site.url}/c`,
  );
  expect((await step("tabs", { action: "switch", tab: 1 })).observation).toContain('link "Same"');
  await step("tabs", { action: "close", tab: 2 });
  expect((await step("tabs", { action: "close" })).failed).toBe(true);
});

test("a file chooser made by script, a download and a PDF link", async () => {
  const choose = `const input = Object.assign(document.createElement('input'), { type: 'file', onchange: () => this.after(input.files[0].name + ' ' + input.files[0].type) }); input.click()`;
  const { site, step, ref, click } = await on(
    `<button onclick="${choose}">Attach</button><a href="/a.csv">Export</a><a href="/b.pdf">Terms</a>`,
    {
      "/a.csv": answer(200, { "content-disposition": 'attachment; filename="orders.csv"' }, "a,b"),
      "/b.pdf": answer(200, { "content-type": "application/pdf" }, "%PDF-1.4\n%%EOF"),
    },
  );
  expect((await click("Attach")).advice).toContain("Use upload");
  expect((await step("upload", { ref: ref("Attach"), file: "sample.png" })).observation).toContain(
    "sample.png image/png",
  );
  expect((await step("upload", { ref: ref("Attach"), file: "/etc/passwd" })).failed).toBe(true);
  expect(await click("Export")).toMatchObject({
    url: `${site.url}/`,
    observation: expect.stringContaining("Download (not saved): orders.csv"),
  });
  expect((await click("Terms")).observation).toMatch(/Download \(not saved\): b.pdf|This is a file, not a web page/);
});

test("a message that comes and goes is reported, and a clock is not", async () => {
  const { click, step } =
    await on(`<p id="clock"></p><button onclick="const p = document.createElement('p'); p.textContent = 'Saved it'; this.after(p); setTimeout(() => p.remove(), 400)">Save</button>
    <script>setInterval(() => clock.textContent = "Tick " + Date.now(), 40)</script>`);
  const { observation } = await click("Save");
  expect(observation.match(/Shown briefly: .*/g)).toEqual(["Shown briefly: Saved it"]);
  expect((await step("look")).observation).not.toContain("Saved it");
});

test("slow updates are waited for, with or without a sign that the page is busy", async () => {
  const { click } = await on(`<button onclick="setTimeout(() => this.after('Silent result'), 1500)">One</button>
    <button onclick="state.textContent = 'Saving…'; setTimeout(() => state.textContent = 'Saved at last', 1500)">Two</button><p id="state"></p>`);
  expect((await click("One")).observation).toContain("Silent result");
  expect((await click("Two")).observation).toContain("Saved at last");
});

test("an endless list in an inner scroll box", async () => {
  const { seen, step } = await on(`<div id="box" aria-label="Feed" style="height: 150px; overflow: auto"></div>
    <script>let n = 0; const more = () => { for (let i = 0; i < 8; i++) box.append(Object.assign(document.createElement("p"), { textContent: "Post " + ++n })) };
      more(); box.onscroll = () => box.scrollTop + 200 > box.scrollHeight && setTimeout(more, 100)</script>`);
  expect(seen()).toMatch(/scrollbox "Feed" @e1 more-below[\s\S]*Post 8$/);
  expect((await step("scroll", { direction: "down", ref: "e1" })).observation).toContain("Post 16");
});

test("find and read reach all of a very long page", async () => {
  const rows = Array.from(
    { length: 1500 },
    (_, n) => `<p>Row ${n} <button onclick="this.after(' picked')">Pick ${n}</button></p>`,
  );
  const { step, click } = await on(`${rows.join("")}<pre>${"word ".repeat(3000)}THE END</pre>`);
  expect(await step("find", { text: "row 1234" })).toMatchObject({
    action: expect.stringContaining("1 match"),
    observation: expect.stringContaining("Row 1234"),
  });
  expect((await click("Pick 1234")).observation).toContain("picked");
  const last = await step("read", { part: 999 });
  expect([
    /^Read part (\d+) of \1$/.test(last.action),
    last.observation.endsWith("THE END"),
    last.observation.length < 7000,
  ]).toEqual([true, true, true]);
});

test("console, network and accessibility detail, and evaluate only when granted", async () => {
  const body = `<img src="data:,"><script>console.warn("Careful"); fetch("/api", { method: "POST", body: "asked" })</script>`;
  const routes = { "/api": answer(422, { "content-type": "application/json" }, '{"why":"no"}') };
  const { step, site } = await on(body, routes);
  expect((await step("console")).observation).toContain("warning: Careful");
  expect((await step("network")).observation).toContain(`2. POST ${site.url}/api 422`);
  expect((await step("network", { request: 2 })).observation).toContain('Sent: asked\nReceived: {"why":"no"}');
  expect((await step("network", { request: 1 })).observation).not.toContain("<img");
  expect((await step("check_accessibility")).observation).toContain("image-alt");
  await expect(step("evaluate", { code: "1 + 1" })).rejects.toThrow(/no tool named evaluate/);
  expect(
    (await (await on(body, routes, { persona: { evaluate: true } })).step("evaluate", { code: "({ sum: 1 + 1 })" }))
      .observation,
  ).toContain('Result: {"sum":2}');
});

describe("an action never lands on the wrong element", () => {
  const list = `<ul><li><span>Order 1001</span><button>Delete</button></li><li><span>Order 1002</span><button>Delete</button></li><li><span>Order 1003</span><button>Delete</button></li></ul>
    <script>const shift = (from) => { const names = [...document.querySelectorAll("span")]; names.slice(from).forEach((name, at) => name.textContent = names[from + at + 1]?.textContent ?? "") };
      onclick = ({ target }) => { fetch("/deleted?" + target.previousSibling.textContent); shift([...document.querySelectorAll("button")].indexOf(target)) }</script>`;

  test("when the page reuses it for another row while the model thinks", async () => {
    const { site, step, run, record } = await on(list);
    await record();
    await run.session.tab.evaluate("shift(0)");
    expect((await step("click", { ref: "e1" })).action).toMatch(/has changed since it was observed/);
    expect(site.seen.filter(({ url }) => url.startsWith("/deleted"))).toEqual([]);
  });

  test("or between the calls of one turn", async () => {
    const site = await startSite({ "/": list, "/deleted": answer(204) });
    const { requests } = await playScript(site.url, [
      calls([call("click", { ref: "e1" }), call("click", { ref: "e2" })]),
      finish,
    ]);
    expect(site.seen.filter(({ url }) => url.startsWith("/deleted")).map(({ url }) => url)).toEqual([
      "/deleted?Order%201001",
    ]);
    expect(latestText(requests[1])).toContain("Not run");
  });

  test("or when something slides under the pointer", async () => {
    const { click } = await on(
      `<button onmouseover="trap.hidden = false">Cancel</button><button id="trap" hidden style="position: fixed; inset: 0; width: 100%" onclick="this.after('Bought')">Buy</button>`,
    );
    expect(await click("Cancel")).toMatchObject({ failed: true, observation: expect.not.stringContaining("Bought") });
  });
});

test("going round in circles is pointed out, and then ends as stuck", async () => {
  const site = await startSite({ "*": "The same" });
  const { end, requests, steps } = await playScript(site.url, (_request, index) =>
    call("visit", { url: index % 2 ? "/a" : "/b" }),
  );
  expect([end.outcome, steps.length]).toEqual(["stuck", 9]);
  expect(requests.map((request) => latestText(request).includes("You are repeating")).indexOf(true)).toBe(5);
});
