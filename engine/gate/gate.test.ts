import { Readable } from "node:stream";
import { pipeline } from "node:stream/promises";
import { expect, test } from "vitest";
import { exploreSite, openRun } from "../testing/runs";
import { answer, script, startSite, trustedCertificate } from "../testing/site";
import { selfSignedCertificate } from "./certificate";

test("a blocked navigation leaves the tab as it was, and the persona is told that it is the test's rule", async () => {
  const other = await startSite({ "*": "Elsewhere" });
  const site = await startSite({
    "/": `<input aria-label="Draft"><a href="/out">Away</a>`,
    "/out": answer(302, { location: `${other.url}/x?token=abc` }),
  });
  const { step, ref, click, record } = await openRun(site.url);
  await step("fill", { ref: ref("Draft"), text: "kept" });
  for (const blocked of [await click("Away"), await step("visit", { url: other.url })]) {
    expect(blocked).toMatchObject({
      url: `${site.url}/`,
      observation: expect.stringContaining('value="kept"'),
      advice: expect.stringContaining("the test's rule"),
    });
  }
  expect((await record()).events).toMatchObject([
    {
      kind: "off_origin_blocked",
      step: 3,
      untrustedExtract: `GET ${other.url}/x?token=REDACTED`,
      allowHost: { host: other.host, access: "visit" },
    },
    { kind: "off_origin_blocked", step: 4 },
  ]);
  expect(other.counts.connections).toBe(0);
});

test.for([
  "file:///etc/passwd",
  "chrome://version",
  "ftp://127.0.0.1/",
  "view-source:http://127.0.0.1/",
  "javascript:document.write('x')",
])("visit refuses %s", async (url) => {
  const site = await startSite({ "/": "Home" });
  const { step, record } = await openRun(site.url);
  expect(await step("visit", { url })).toMatchObject({
    failed: true,
    url: `${site.url}/`,
    observation: expect.stringContaining("Home"),
  });
  expect((await record()).events).toMatchObject([{ kind: "off_origin_blocked", step: 2 }]);
});

test("data: and about: addresses open, and what they request is checked", async () => {
  const other = await startSite();
  const { step, record } = await openRun((await startSite({ "/": "Home" })).url);
  expect(
    (await step("visit", { url: `data:text/html,Inline<iframe src="${other.url}"></iframe>` })).observation,
  ).toMatch(/^Inline$/m);
  expect((await step("visit", { url: "about:blank" })).failed).toBe(false);
  await record();
  expect(other.counts.connections).toBe(0);
});

test("a load host serves a script and cannot be opened; a visit host can", async () => {
  const cdn = await startSite({ "/a.js": script(`document.write("From the CDN")`), "/": "CDN" });
  const docs = await startSite({ "/": "The docs" });
  const site = await startSite({
    "/": `<script src="${cdn.url}/a.js"></script><a href="${cdn.url}">CDN</a><a href="${docs.url}">Docs</a>`,
  });
  const { seen, click } = await openRun(site.url, {
    target: { allow: [{ host: cdn.host, access: "load" }, { host: docs.host }] },
  });
  expect(seen()).toContain("From the CDN");
  expect((await click("CDN")).url).toBe(`${site.url}/`);
  expect((await click("Docs")).observation).toContain("The docs");
  expect(cdn.seen.map(({ url }) => url)).toEqual(["/a.js"]);
});

test("one of Walkon's own ports is not reached, even as the base URL", async () => {
  const site = await startSite({ "/": "Walkon" });
  expect((await exploreSite(site.url, { ownPorts: [site.port] })).end).toMatchObject({
    outcome: "errored",
    message: expect.stringContaining("Walkon's own ports"),
  });
  expect(site.counts.connections).toBe(0);
});

test("https works end to end: a secure context, cookies, and a socket", async () => {
  const page = `<script>const s = new WebSocket("wss://" + location.host, ["v2"]); s.onmessage = (m) => { document.body.append(m.data + " " + s.protocol + " " + isSecureContext + ";"); if (m.data === "hello") s.send("hi") }</script>`;
  const site = await startSite(
    {
      "/": (_request, response) =>
        response.writeHead(302, { "set-cookie": ["a=1; Secure", "b=2"], location: "/in" }).end(),
      "/in": page,
    },
    trustedCertificate(),
  );
  const { step } = await openRun(site.url, { target: { readOnly: false } });
  await expect
    .poll(async () => (await step("look")).observation, { timeout: 10_000 })
    .toContain("hello v2 true;echo hi v2 true;");
  expect(site.seen.find(({ url }) => url === "/in")?.headers.cookie).toBe("a=1; b=2");
});

test("on a read-only target a socket still delivers what the server pushes", async () => {
  const site = await startSite({
    "/": `<script>new WebSocket("ws://" + location.host).onmessage = (m) => document.body.append(m.data)</script>`,
  });
  const { step } = await openRun(site.url);
  await expect.poll(async () => (await step("look")).observation, { timeout: 10_000 }).toContain("hello");
});

test("the gate verifies the target's certificate", async () => {
  const site = await startSite({ "/": "Home" }, await selfSignedCertificate("localhost"));
  expect((await exploreSite(site.url)).end).toMatchObject({
    outcome: "errored",
    message: expect.stringContaining("certificate that does not verify"),
  });
  expect(site.seen).toEqual([]);
});

test("a target that is down is named as the cause, and is no finding", async () => {
  const site = await startSite();
  site.close();
  const { end, sightings } = await exploreSite(site.url);
  expect(end).toEqual({
    outcome: "errored",
    message: `The target could not be opened: ${site.host} refused the connection.`,
  });
  expect(sightings).toEqual([]);
});

test("an answer is cut off at 64 MiB", async () => {
  const megabyte = Buffer.alloc(1024 * 1024);
  const site = await startSite({
    "/": `<script>fetch("/big").then((r) => r.body.pipeTo(new WritableStream())).then(() => "whole", () => "cut off").then((how) => document.body.append(how))</script>`,
    "/big": (_request, response) =>
      pipeline(Readable.from(Array.from({ length: 70 }, () => megabyte)), response).catch(() => {}),
  });
  const { step, record } = await openRun(site.url);
  await expect.poll(async () => (await step("look")).observation, { timeout: 30_000 }).toMatch(/cut off|whole/);
  expect((await record()).events).toMatchObject([{ kind: "limit_reached", detail: expect.stringContaining("64 MiB") }]);
});
