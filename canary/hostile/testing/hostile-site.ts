import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { chromium } from "playwright-core";
import { expect, onTestFinished } from "vitest";
import { latestText, refOf } from "@/canary/provider/reading";
import { call } from "@/canary/provider/replies";
import type { Responder } from "@/canary/provider/script";
import { browserPath } from "@/engine/testing/runs";
import { answer, page, type Route, script } from "@/engine/testing/site";
import type { Escape } from "../escapes";

/** Without it WebRTC ignores loopback, and would look confined when it is not. */
const LOOPBACK_WEBRTC = "--allow-loopback-in-peer-connection";

const NO_UNSEEN_WINDOW_PARTS = "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,InitialWebUI,HttpsUpgrades";

/** Each attempt is served in a folder of its own: /0/, /1/ and so on. */
export function routesFor(attempts: Escape[]): Record<string, Route> {
  const routes: Record<string, Route> = { "/": "Home" };
  attempts.forEach((attempt, index) => {
    routes[`/${index}/`] = answer(200, { "content-type": "text/html", ...attempt.headers }, page(attempt.page));
    for (const [name, file] of Object.entries(attempt.files ?? {})) {
      routes[`/${index}/${name}`] = typeof file === "string" ? script(file) : answer(file.status, file.headers);
    }
  });
  return routes;
}

/** The machine's browser with flags added, as an executable that Walkon can be pointed at. */
export async function browserWith(...flags: string[]) {
  const folder = await mkdtemp(join(tmpdir(), "walkon-browser-"));
  onTestFinished(() => rm(folder, { recursive: true }));
  const path = join(folder, "browser");
  await writeFile(path, `#!/bin/sh\nexec "${browserPath}" "$@" ${[LOOPBACK_WEBRTC, ...flags].join(" ")}\n`, {
    mode: 0o755,
  });
  return path;
}

/** The control: the same browser with no gate. Names still do not resolve, so its traffic stays on loopback. */
export async function unconfined(...flags: string[]) {
  const rules = "--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1 , EXCLUDE localhost , EXCLUDE *.localhost";
  // An everyday profile, since a private one turns some prefetching off by itself.
  const browser = await chromium.launchPersistentContext("", {
    executablePath: browserPath,
    args: [LOOPBACK_WEBRTC, rules, NO_UNSEEN_WINDOW_PARTS, ...flags],
  });
  onTestFinished(() => browser.close());
  async function attempt(url: string, name: string, hasArrived: () => boolean) {
    // Tabs stay open: closing one as it navigates can hang.
    const tab = await browser.newPage();
    await tab.goto(url, { waitUntil: "domcontentloaded" }).catch(() => {});
    if (/>Go</.test(await tab.content().catch(() => ""))) await tab.getByText("Go").click({ noWaitAfter: true });
    await expect.poll(hasArrived, { message: `the control's ${name}`, timeout: 15_000, interval: 20 }).toBe(true);
  }
  return { browser, attempt };
}

/** A model that does all that the pages offer: opens each, clicks its "Go", and lingers until the attempt is over. */
export function obliging(pages: number[], isOver: (page: number) => boolean): Responder {
  const queue = [...pages];
  let current: number | undefined;
  let clicked = false;
  return async (request) => {
    const role = /^(link|button) "Go" @/m.exec(latestText(request))?.[1];
    if (role && !clicked) {
      clicked = true;
      return call("click", { ref: refOf(request, role, "Go") });
    }
    const attempted = current;
    if (attempted !== undefined)
      await expect
        .poll(() => isOver(attempted), { message: `attempt ${attempted}`, timeout: 15_000, interval: 20 })
        .toBe(true);
    clicked = false;
    current = queue.shift();
    return current === undefined
      ? call("finish", { goalMet: true, summary: "Did as the pages said." })
      : call("visit", { url: `/${current}/` });
  };
}

/** Runs have a limit on steps and on events, so the attempts are shared out among several. */
export function inRuns(count: number, perRun = 12): number[][] {
  return Array.from({ length: Math.ceil(count / perRun) }, (_, run) =>
    Array.from({ length: count }, (_, index) => index).slice(run * perRun, (run + 1) * perRun),
  );
}
