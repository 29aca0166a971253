import { afterAll, expect, test } from "vitest";
import { imagesOf, refOf, textOf } from "@/canary/provider/reading";
import { call } from "@/canary/provider/replies";
import { ImageReader } from "../ocr/image-reader";
import { playScript } from "../testing/runs";
import { startSite } from "../testing/site";

const finish = call("finish", { goalMet: true, summary: "Done." });
const reader = new ImageReader();
afterAll(() => reader.close());

const ACCOUNT = `<div style="font: 22px sans-serif; line-height: 2"><h1>Account</h1><p>Mail: marta<b>@gmail</b>.com or help@example.com</p><p>Card: 4242 4242 4242 4242</p>
  <p>Bank: DE89 3704 0044 0532 0130 00</p><p>Call: +44 7400 123456</p><p>Member: MEMB-90817</p><p>Name: <span class="who">Quentin Blake</span></p>
  <form action="/sent"><input aria-label="Backup" name="backup" size="30" style="font: inherit" value="second@outlook.com"><input aria-label="To" name="to"><button>Send</button></form></div>`;
const PRIVATE = /marta|gmail|4242|3704|7400|90817|Quentin|outlook/;
const personalData = { patterns: ["MEMB-\\d+"], selectors: [".who"] };

test.for(["desktop", "phone"] as const)(
  "on a %s, personal data reaches the provider in neither text nor pixels, and can be typed back",
  async (device) => {
    const site = await startSite({ "/": ACCOUNT, "/sent": "Sent" });
    const { requests, screenshots, steps } = await playScript(
      site.url,
      [
        (request) =>
          call("fill", { ref: refOf(request, "textbox", "To"), text: /Mail: (\S+)/.exec(textOf(request))?.[1] }),
        call("press", { key: "Enter" }),
        finish,
      ],
      { target: { personalData }, device },
    );
    expect(site.seen.some(({ url }) => url.endsWith("to=marta%40gmail.com"))).toBe(true);
    expect(
      requests
        .map(textOf)
        .join()
        .replace(/<<<.*?>>>|127\.0\.0\.1:\d+/g, ""),
    ).not.toMatch(PRIVATE);
    expect(textOf(requests[0])).toMatch(
      /Mail: \{email:1\} or help@example.com\nCard: \{card:1\}\nBank: \{iban:1\}\nCall: \{phone:1\}\nMember: \{private:\d\}\nName: \{private:\d\}/,
    );

    // The reviewer model reads the record, where a selector could no longer find it.
    expect(JSON.stringify(steps)).not.toContain("Quentin");

    const sent = await reader.read(imagesOf(requests[0])[0].bytes);
    expect(sent).toContain("Account");
    expect(sent).not.toMatch(PRIVATE);
    expect(await reader.read(screenshots.get(1) ?? Buffer.alloc(0))).toContain("4242");
  },
);

test("a selector holds inside a link, in a passing message and in unrendered text", async () => {
  const site = await startSite({
    "/": `<a href="/c"><span class="who">Quentin Blake</span></a><p hidden class="who">Marta Vale</p>
      <button onclick="this.insertAdjacentHTML('afterend', '<p>Saved <b class=who>Ivo Stone</b></p>'); setTimeout(() => nextSibling.remove(), 300)">Save</button>`,
  });
  const { requests, steps } = await playScript(site.url, [call("click", { ref: "e2" }), finish], {
    target: { personalData },
  });
  expect(JSON.stringify([requests.map(textOf), steps])).not.toMatch(/Quentin|Marta|Ivo/);
});

test("a target with synthetic data can turn it off", async () => {
  const site = await startSite({ "/": ACCOUNT });
  const { requests } = await playScript(site.url, [finish], { target: { personalData: { hide: false } } });
  expect(textOf(requests[0])).toContain("Card: 4242 4242 4242 4242");
});

test("a selector that is not valid stops the run before anything is sent", async () => {
  const site = await startSite({ "/": ACCOUNT });
  const { end, requests } = await playScript(site.url, [], { target: { personalData: { selectors: [".who >"] } } });
  expect([end.outcome, end.message, requests]).toEqual([
    "errored",
    "The target's personal data selector .who > is not valid CSS.",
    [],
  ]);
});
