import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { setTimeout } from "node:timers/promises";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StdioClientTransport } from "@modelcontextprotocol/sdk/client/stdio.js";
import { z } from "zod";
import type { BenchPage } from "./pages";
import { THINKING_MS, type Timing } from "./steps";

const resultSchema = z.object({ content: z.array(z.object({ text: z.string().default("") })) });

/** @playwright/mcp with its defaults, in the same browser. An action is timed together with the snapshot after it. */
export async function startPeer(
  browserPath: string,
): Promise<{ time(page: BenchPage): Promise<Timing>; close(): Promise<void> }> {
  const program = join(dirname(createRequire(import.meta.url).resolve("@playwright/mcp/package.json")), "cli.js");
  const cwd = await mkdtemp(join(tmpdir(), "walkon-peer-"));
  // No name resolves, which keeps the browser's own services off the network.
  const launchOptions = {
    executablePath: browserPath,
    args: ["--host-resolver-rules=MAP * ~NOTFOUND , EXCLUDE 127.0.0.1"],
  };
  await writeFile(join(cwd, "config.json"), JSON.stringify({ browser: { browserName: "chromium", launchOptions } }));
  const flags = ["--headless", "--isolated", "--no-sandbox", "--config", "config.json"];
  const client = new Client({ name: "walkon-bench", version: "0" });
  await client.connect(new StdioClientTransport({ command: process.execPath, args: [program, ...flags], cwd }));

  async function tool(name: string, input: Record<string, string> = {}): Promise<string> {
    return resultSchema
      .parse(await client.callTool({ name, arguments: input }))
      .content.map(({ text }) => text)
      .join("\n");
  }

  async function step(name: string, input: Record<string, string>): Promise<{ ms: number; seen: string }> {
    await setTimeout(THINKING_MS);
    const started = performance.now();
    await tool(name, input);
    const seen = await tool("browser_snapshot");
    return { ms: performance.now() - started, seen };
  }

  function targetIn(seen: string, { role, name }: { role: string; name: string }): string {
    const line = seen.split("\n").find((each) => each.includes(name ? `- ${role} "${name}"` : `- ${role} [`));
    return /\[ref=(\w+)\]/.exec(line ?? "")?.[1] ?? "";
  }

  return {
    async time({ url, click, fill }) {
      await tool("browser_navigate", { url });
      const opened = await step("browser_navigate", { url: `${url}?again` });
      const clicked = await step("browser_click", { target: targetIn(opened.seen, click) });
      const typed = await step("browser_type", { target: targetIn(clicked.seen, fill), text: fill.text });
      await tool("browser_navigate", { url: "about:blank" });
      const stale = Number(!click.shows.test(clicked.seen)) + Number(!fill.shows.test(typed.seen));
      return { navigate: opened.ms, click: clicked.ms, type: typed.ms, characters: opened.seen.length, stale };
    },
    async close() {
      await client.close();
      await rm(cwd, { recursive: true, force: true });
    },
  };
}
