import { expect, test } from "vitest";
import { connectionReportSchema } from "@/lib/domain/record";
import { checkConnection } from "./check-connection";
import { browsers, settingsFor } from "./testing/runs";
import { answer, startSite } from "./testing/site";

async function check(baseUrl: string) {
  return connectionReportSchema.parse(
    await checkConnection({ target: settingsFor(baseUrl).target, browsers, ownPorts: [] }),
  );
}

test("it shows the page, and each blocked host once with the way to allow it", async () => {
  const cdn = await startSite();
  const site = await startSite({ "/": `<img src="${cdn.url}/a.png" alt=""><img src="${cdn.url}/b.png" alt="">` });
  expect(await check(site.url)).toMatchObject({
    loaded: true,
    title: "Test page",
    screenshot: expect.stringMatching(/^\/9j\//),
    blocked: [{ detail: `${cdn.host} is not on the allow list.`, allowHost: { host: cdn.host, access: "load" } }],
  });
});

test("a base URL that redirects elsewhere says where", async () => {
  const other = await startSite();
  const site = await startSite({ "/": answer(302, { location: other.url }) });
  expect(await check(site.url)).toMatchObject({
    loaded: false,
    message: expect.stringContaining(other.host),
    blocked: [{ allowHost: { host: other.host, access: "visit" } }],
  });
});
