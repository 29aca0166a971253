import { spawn, spawnSync } from "node:child_process";
import { mkdtemp, rm } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { join } from "node:path";
import pRetry from "p-retry";
import { listen } from "@/canary/listen";
import { freePort } from "@/lib/cli/testing/launch";

/** A page, a control to click and a field to fill on it, and what shows that each has had its effect. */
export type BenchPage = {
  name: string;
  url: string;
  click: { role: string; name: string; shows: RegExp };
  fill: { role: string; name: string; text: string; shows: RegExp };
};

const FORM = `<label>Name <input oninput="hello.textContent = 'Hello, ' + value"></label><p id="hello"></p>
  <button onclick="fetch('/count').then((answer) => answer.text()).then((text) => saved.textContent = text)">Save</button><p id="saved"></p>`;

function manual(sections: number): string {
  const section = (n: number): string => `<h2 id="s${n}">Option ${n}</h2>
    <p>The <code>option_${n}</code> setting changes how <a href="#s${(n * 7) % sections}">requests</a> are queued when the server is busy, and
    takes effect at the next restart. See <a href="#s${(n * 13) % sections}">limits</a> for the values that it accepts.</p>
    <pre>[server]\noption_${n} = ${n * 3}</pre><table><tr><th>Value<th>Meaning<tr><td>0<td>Off<tr><td>${n}<td>That many at once</table>`;
  return Array.from({ length: sections }, (_, n) => section(n)).join("");
}

async function startTiddlyWiki(): Promise<{ url: string; close(): Promise<void> }> {
  const program = createRequire(import.meta.url).resolve("tiddlywiki/tiddlywiki.js");
  const folder = await mkdtemp(join(tmpdir(), "walkon-wiki-"));
  const port = await freePort();
  spawnSync(process.execPath, [program, folder, "--init", "server"]);
  const server = spawn(process.execPath, [program, folder, "--listen", `port=${port}`, "host=127.0.0.1"], {
    stdio: "ignore",
  });
  const url = `http://127.0.0.1:${port}/`;
  await pRetry(() => fetch(url), { retries: 100, factor: 1, minTimeout: 200 });
  return {
    url,
    async close(): Promise<void> {
      server.kill();
      await rm(folder, { recursive: true, force: true });
    },
  };
}

export async function startPages(): Promise<{ pages: BenchPage[]; close(): Promise<void> }> {
  const bodies: Record<string, string> = { "/form": FORM, "/manual": FORM + manual(1700) };
  const site = await listen(({ url }) => {
    const body = bodies[new URL(url).pathname];
    return body
      ? new Response(`<!doctype html><html lang="en"><title>Bench</title><main><h1>Bench</h1>${body}</main>`, {
          headers: { "content-type": "text/html" },
        })
      : new Response("Saved it");
  });
  const wiki = await startTiddlyWiki();
  const form = {
    click: { role: "button", name: "Save", shows: /Saved it/ },
    fill: { role: "textbox", name: "Name", text: "Fern", shows: /Hello, Fern/ },
  };
  return {
    pages: [
      { name: "Small form", url: `${site.url}/form`, ...form },
      {
        name: "TiddlyWiki",
        url: wiki.url,
        click: { role: "tab", name: "Tools", shows: /Open control panel/ },
        fill: { role: "searchbox", name: "", text: "Fern", shows: /matches/ },
      },
      { name: `Manual, ${Math.round((bodies["/manual"]?.length ?? 0) / 1000)} KB`, url: `${site.url}/manual`, ...form },
    ],
    close: async () => void (await Promise.all([site.close(), wiki.close()])),
  };
}
