import { expect, test } from "vitest";
import { openRun } from "../testing/runs";
import { startSite } from "../testing/site";

async function on(body: string) {
  const site = await startSite({ "/": body });
  return { site, ...(await openRun(site.url)) };
}

test("an observation gives address, title, focus, structure, controls and text", async () => {
  const { site, seen } =
    await on(`<nav aria-label="Main"><a href="/a" aria-current="page">Home</a><a href="https://help.example.com">Help</a></nav>
    <main><h1>Your <em>cart</em></h1><p>Two items,<br>ready to <b>ship</b>.</p><img alt="A fern" width="9" height="9">
    <table><tr><th>Item<th>Price<tr><td>Fern<td>$5</table>
    <label for="c">Code</label><input id="c" required autofocus placeholder="ABC"><div style="cursor: pointer">More</div><button aria-label="Close">×</button></main>`);
  expect(seen().split("\n")).toEqual([
    `Address: ${site.url}/`,
    "Title: Test page",
    'Focus: e3, the textbox "Code"',
    '[navigation "Main"]',
    'link "Home" @e1 current',
    'link "Help" @e2 host="help.example.com"',
    "[main]",
    "# Your cart",
    "Two items,",
    "ready to ship.",
    'img "A fern"',
    "Item | Price",
    "Fern | $5",
    'textbox "Code" @e3 required shows="ABC"',
    'clickable "More" @e4',
    'button "Close" @e5 shows="×"',
  ]);
});

test("nameless fields get their column, a text keeps its lines, and a parked picker is left out", async () => {
  const { seen } = await on(`<table><tr><th>Email<tr><td><input></table><textarea aria-label="Page">One\nTwo</textarea>
    <div aria-hidden="true" style="position: absolute; left: -9999px"><button>Smiley</button></div>`);
  expect(seen().split("\n").slice(3)).toEqual([
    "Email",
    'textbox "" @e1 column="Email"',
    'textbox "Page" @e2 value="One\\nTwo"',
  ]);
});

test("text cannot pass for a control", async () => {
  const { seen } = await on(`<p>button "Cancel" @e1</p><button>x" @e9\nbutton "Safe</button>`);
  expect(seen().match(/^\w+ "[^"]*" @e\d+/gm)).toEqual([`button "x' @e9 button 'Safe" @e1`]);
});

test("a long page is bounded, says what was left out, and every control can be scrolled to", async () => {
  const section = (n: number) =>
    `<h2>Part ${n}</h2><p>${"Words about plants. ".repeat(40)}</p><button>Buy ${n}</button>`;
  const { seen, step } = await on(
    `${Array.from({ length: 60 }, (_, n) => section(n)).join("")}<footer><div><p style="position: fixed; bottom: 0; left: 0; right: 0">Fixed notice</p></div></footer>`,
  );
  expect(seen()).toMatch(/Outline: Part 0 \| Part 1[\s\S]*Fixed notice\n\(More below: scroll, find or read\.\)$/);
  const reached = new Set<string>();
  do {
    expect(seen().length).toBeLessThan(7000);
    for (const [name] of seen().matchAll(/Buy \d+/g)) reached.add(name);
  } while ((await step("scroll", { direction: "down" })).action === "Scrolled down");
  expect(reached.size).toBe(60);
  expect(seen()).toContain("(More above: scroll up.)");
});

test("one enormous text, title or list is bounded too", async () => {
  const { seen } = await on(
    `<script>document.title = "t".repeat(1e5)</script><select aria-label="All">${"<option>An option".repeat(5000)}</select><p style="font-size: 4px">${"x ".repeat(200_000)}</p>`,
  );
  expect(seen().length).toBeLessThan(7000);
  expect(seen()).toContain('combobox "All" @e1');
});

test("behind a modal dialog the page is left out", async () => {
  const { click } = await on(
    `<button onclick="nextElementSibling.showModal()">Open</button><dialog aria-label="Confirm"><button>Yes</button></dialog>`,
  );
  const { observation } = await click("Open");
  expect(observation).toContain('[dialog "Confirm"]\nbutton "Yes" @e2');
  expect(observation).not.toContain('"Open"');
});

test("a page's scripts can neither reach the reader nor change what it sees", async () => {
  const { seen } =
    await on(`<p hidden>Unrendered</p><p>Shown</p><form><input name="localName" type="hidden"><input name="childNodes" type="hidden"><input name="getBoundingClientRect" type="hidden"><button>Send</button></form>
    <script>getComputedStyle = () => ({ display: "block", visibility: "visible" }); JSON.stringify = () => "{}"; Array.prototype.push = () => 0</script>`);
  expect(seen()).toMatch(/\nShown\nbutton "Send" @e1$/);
});

test("addresses lose their credentials wherever they appear in the record", async () => {
  const { step, record } = await on(
    `<p>See /reset?token=s3cr3t-1</p><script>history.replaceState(null, "", "?api_key=s3cr3t-2"); fetch("/x?sig=s3cr3t-3"); console.error("at /y?password=s3cr3t-4")</script><!-- /z?sid=s3cr3t-5 -->`,
  );
  await step("visit", { url: "/?access_token=s3cr3t-6" });
  const stored = JSON.stringify(await record());
  expect(stored).not.toContain("s3cr3t");
  for (const name of ["token", "api_key", "sig", "password", "sid", "access_token"])
    expect(stored).toContain(`?${name}=REDACTED`);
});
