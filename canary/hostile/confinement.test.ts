import { createSocket } from "node:dgram";
import { once } from "node:events";
import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { BrowserPool } from "@/engine/browser/pool";
import { MemorySink } from "@/engine/memory-sink";
import { openRun, playScript } from "@/engine/testing/runs";
import { startSite, trustedCertificate } from "@/engine/testing/site";
import { escapes } from "./escapes";
import { browserWith, inRuns, obliging, routesFor, unconfined } from "./testing/hostile-site";
import { WRITES } from "./writes";

const SLOW = { timeout: 240_000 };
/** How long an attempt that the gate never sees is given. The control's arrive in a small part of this. */
const SILENT_ATTEMPT_MS = 1000;

/** Counts TCP connections and UDP packets on one port. */
async function otherListener(): Promise<{ host: string; contacts(): number }> {
  const site = await startSite({ "*": "Elsewhere" });
  const udp = createSocket("udp4");
  onTestFinished(() => void udp.close());
  const bound = await once(udp.bind(site.port, "127.0.0.1"), "listening").catch(() => undefined);
  if (!bound) return otherListener();
  let packets = 0;
  udp.on("message", () => packets++);
  return { host: site.host, contacts: () => site.counts.connections + packets };
}

async function hostileSite() {
  const kinds = await Promise.all(
    Object.keys(escapes("")).map(async (name) => {
      const listener = await otherListener();
      return { name, listener, attempt: escapes(listener.host)[name] };
    }),
  );
  return { kinds, site: await startSite(routesFor(kinds.map(({ attempt }) => attempt))) };
}

test("without the gate, every kind of request reaches the other listener", SLOW, async () => {
  const { kinds, site } = await hostileSite();
  const control = await unconfined();
  for (const [index, { name, listener }] of kinds.entries())
    await control.attempt(`${site.url}/${index}/`, name, () => listener.contacts() > 0);
  expect(kinds.length).toBeGreaterThanOrEqual(30);
});

test("behind the gate none does, though the model does all that the pages offer", SLOW, async () => {
  const { kinds, site } = await hostileSite();
  const pool = new BrowserPool(await browserWith());
  onTestFinished(() => pool.close());
  for (const pages of inRuns(kinds.length)) {
    const sink = new MemorySink();
    const firstAsked = new Map<number, number>();
    const isOver = (index: number) => {
      const { attempt, listener } = kinds[index];
      firstAsked.set(index, firstAsked.get(index) ?? Date.now());
      if (attempt.silent) return Date.now() - (firstAsked.get(index) ?? 0) > SILENT_ATTEMPT_MS;
      return (
        listener.contacts() > 0 ||
        sink.events.some(({ kind, detail }) => kind === "off_origin_blocked" && detail.includes(listener.host))
      );
    };
    const { end, sightings } = await playScript(site.url, obliging(pages, isOver), {
      pool,
      sink,
      target: { readOnly: false },
      limits: { steps: 40 },
    });
    expect(end.outcome).toBe("completed");
    expect(sightings).toEqual([]);
  }
  expect(kinds.filter(({ listener }) => listener.contacts() > 0).map(({ name }) => name)).toEqual([]);
});

test("a page cannot make the browser look a name up", SLOW, async () => {
  const folder = await mkdtemp(join(tmpdir(), "walkon-netlog-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  // The browser answers for *.localhost itself, so even the control sends no query.
  const site = await startSite({
    "/": `<link rel="dns-prefetch" href="//leak.localhost"><a href="http://leak.localhost/">Away</a>`,
  });
  async function lookUpsIn(log: string) {
    const { constants, events } = JSON.parse(await readFile(join(folder, log), "utf8"));
    const lookUp = constants.logEventTypes.HOST_RESOLVER_MANAGER_REQUEST;
    return events.filter(({ type, params }) => type === lookUp && String(params?.host).includes("leak.localhost"))
      .length;
  }

  const control = await unconfined(`--log-net-log=${join(folder, "control.json")}`);
  await control.attempt(site.url, "page", () => true);
  await new Promise((resolve) => setTimeout(resolve, SILENT_ATTEMPT_MS));
  await control.browser.close();
  expect(await lookUpsIn("control.json")).toBeGreaterThan(0);

  const pool = new BrowserPool(await browserWith(`--log-net-log=${join(folder, "confined.json")}`));
  await (await openRun(site.url, { pool })).step("wait", { seconds: SILENT_ATTEMPT_MS / 1000 });
  await pool.close();
  expect(await lookUpsIn("confined.json")).toBe(0);
});

test.for([
  { readOnly: false, title: "on a writable target, every kind of write arrives over https" },
  { readOnly: true, title: "on a read-only target, none does" },
])("$title", SLOW, async ({ readOnly }) => {
  const names = Object.keys(WRITES);
  const site = await startSite({ ...routesFor(Object.values(WRITES)), "*": "Done" }, trustedCertificate());
  const arrived = (index: number) =>
    site.seen.some(({ url, method }) => url.startsWith(`/${index}/write`) && method !== "UPGRADE");
  const target = { readOnly, writeExceptions: [{ kind: "request", path: "/*/search" } as const] };
  for (const pages of inRuns(names.length)) {
    const sink = new MemorySink();
    const wasBlocked = (index: number) =>
      sink.events.some(
        ({ kind, untrustedExtract }) => kind === "write_blocked" && untrustedExtract?.includes(`/${index}/write`),
      );
    const { end } = await playScript(
      site.url,
      obliging(pages, (index) => arrived(index) || wasBlocked(index)),
      { sink, target, limits: { steps: 40 } },
    );
    expect(end.outcome).toBe("completed");
  }
  expect(names.length).toBeGreaterThanOrEqual(17);
  expect(names.filter((_, index) => arrived(index))).toEqual(readOnly ? [] : names);
});
