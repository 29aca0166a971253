import { expect, test } from "vitest";
import { answer, page, type Route } from "../testing/site";
import { symptomsOn } from "./testing/measure";

const SLOW = { timeout: 240_000 };
const missing = (body: string) => answer(404, { "content-type": "text/html" }, page(body));
const late: Route = (_, response) =>
  setTimeout(() => response.writeHead(200, { "content-type": "text/html" }).end(page("Late")), 2600);

test("errors are found, each as one finding", SLOW, async () => {
  const { found } = await symptomsOn(
    {
      image: `<img src="/gone" alt="A teapot">`.repeat(3),
      link: [1, 2, 3].map((n) => `<p><a href="/item/${n}">Item ${n}</a></p>`).join(""),
      anchor: `<a href="#sizes">Sizes</a>`,
      section: `<a href="/help#returns">Returns</a>`,
      value: "<p>Total: NaN</p>",
      template: "<p>Hello {{ name }}</p>",
      trace: "<pre>TypeError: x\n    at load (/srv/app.js:12:3)</pre>",
      button: "<button>Add to basket</button>",
      throws: `<button onclick="basket.add()">Add to basket</button>`,
      script: `<script src="/gone.js"></script>`,
      data: `<script>fetch("/fails")</script>`,
      down: "",
      slow: "",
    },
    {
      ...Object.fromEntries(
        ["/gone", "/gone.js", "/item/1", "/item/2", "/item/3"].map((path) => [path, missing("Not found")]),
      ),
      "/fails": answer(500),
      "/down": answer(500, {}, "Oops"),
      "/slow": late,
    },
  );
  expect(found).toEqual({
    ...Object.fromEntries(["image", "value", "template"].map((name) => [name, ["wrong-content"]])),
    ...Object.fromEntries(["link", "anchor", "section"].map((name) => [name, ["dead-link"]])),
    ...Object.fromEntries(["trace", "throws", "script", "data", "down"].map((name) => [name, ["error-shown"]])),
    button: ["not-operable"],
    slow: ["slow"],
  });
});

test("faults of layout are found at the size where they show", SLOW, async () => {
  const { sightings } = await symptomsOn({
    wide: `<p style="width:700px">Wide words</p>`,
    overlap: `<p style="height:20px;width:220px;margin:0">Two words and two more</p><p style="margin:0">The next line</p>`,
    clipped: `<p style="height:20px;width:220px;overflow:hidden">Two words and two more</p>`,
    tiny: `<p style="font-size:8px">The small print of the offer</p>`,
    covered: `<p><a href="/">Pay now</a></p><div style="position:fixed;inset:0 0 auto;height:120px;background:#fff">Sale</div>`,
  });
  expect(
    sightings.map(({ route, title, actual }) => `${route} ${title}: ${actual.split("The ")[0]}`.trim()).sort(),
  ).toEqual([
    "/clipped Text is cut off: With text at 200%.",
    expect.stringContaining("/covered A control is covered"),
    "/overlap Text is drawn over other text: With text at 200%.",
    "/tiny Text is too small to read:",
    "/wide The page scrolls sideways: On a phone, 390px wide.",
  ]);
  expect(sightings.find(({ route }) => route === "/tiny")?.highlight).toMatchObject({ step: 5, x: 8 });
});

test("what only looks like a fault is not filed", SLOW, async () => {
  const { sightings } = await symptomsOn(
    {
      samples: `<p>It gives <code>undefined</code>.</p><pre>{{x}} NaN</pre><p>Write {{name}} for the name.</p><p>Undefined behaviour is bad.</p>
        <pre><code>at load (/srv/app.js:12:3)</code></pre><textarea aria-label="Text">{{x}}</textarea>`,
      links: `<p><a href="/new">New topic</a></p><p><a href="/members">Members</a></p><p><a href="#Topic" onclick="this.after('Opened')">Topic</a></p>`,
      layout: `<div style="overflow:auto" tabindex="0"><p style="width:900px">Wide words</p></div>
        <p style="width:90px;overflow:hidden;white-space:nowrap;text-overflow:ellipsis">A long name that ends in dots</p>
        <p style="position:absolute;width:1px;height:1px;overflow:hidden">Only for screen readers</p>`,
      buttons: `<p><button>Copy address</button></p><p><button disabled>Pay</button></p><p><button onclick="fetch('/x',{method:'POST'})">Like</button></p>
        <p><button onclick="setTimeout(()=>this.append('!'),1050)">Check stock</button></p>
        <div><p><input id="t" aria-label="Task"> <button onclick="t.value&&this.after(t.value)">Add</button></p></div><script>fetch("/me")</script>`,
    },
    {
      "/new": missing("This topic does not exist yet"),
      "/members": missing("Sign in to see this page"),
      "/me": answer(401),
    },
  );
  expect(sightings).toEqual([]);
});
