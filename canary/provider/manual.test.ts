import { existsSync } from "node:fs";
import { mkdtemp, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Anthropic from "@anthropic-ai/sdk";
import { execa } from "execa";
import sharp from "sharp";
import { expect, onTestFinished, test } from "vitest";

const input_schema = { type: "object", properties: { ref: { type: "string" } }, required: ["ref"] };
const tools = [{ name: "click", description: "Clicks a control.", input_schema }];

test("plays the model from a FIFO, printing only what is new and asking again after a typo", async () => {
  const folder = await mkdtemp(join(tmpdir(), "manual-test-"));
  const fifo = join(folder, "answers");
  await execa("mkfifo", [fifo]);
  const command = 'exec "$0" --import tsx canary/provider/manual.ts < "$1"';
  const manual = execa("sh", ["-c", command, process.execPath, fifo], { reject: false });
  onTestFinished(async () => {
    manual.kill();
    await manual;
    await rm(folder, { recursive: true });
  });
  let printed = "";
  manual.stdout.on("data", (chunk) => (printed += chunk));
  const prints = (text) => expect.poll(() => printed, { timeout: 30_000 }).toContain(text);
  await writeFile(fifo, 'clik {}\nclick {ref}\nclick {"reff": "e3"}\n');
  await prints("Answer with a tool call");

  const client = new Anthropic({ baseURL: /URL=(.+)/.exec(printed)[1], apiKey: /KEY=(.+)/.exec(printed)[1] });
  const ask = (messages, signal) =>
    client.messages.create(
      { model: "claude-sonnet-5-6", max_tokens: 99, system: "Be a shopper.", tools, messages },
      { signal },
    );
  const pixels = sharp({ create: { width: 8, height: 8, channels: 3, background: "red" } });
  const source = { type: "base64", media_type: "image/png", data: (await pixels.png().toBuffer()).toString("base64") };
  const opening = {
    role: "user",
    content: [
      { type: "image", source },
      { type: "text", text: "First page" },
    ],
  };
  const answered = ask([opening]);
  await prints("at ref");
  expect(printed).toMatch(/no tool "clik".*not JSON/s);
  expect(existsSync(/\[image\] (.+)/.exec(printed)[1])).toBe(true);
  await writeFile(fifo, 'click {"ref": "e3"} &\nclick {"ref": "e4"}\n');
  const { content } = await answered;
  expect(content.map(({ input }) => input)).toEqual([{ ref: "e3" }, { ref: "e4" }]);

  const results = content.map(({ id }) => ({ type: "tool_result", tool_use_id: id, content: "Second page" }));
  const messages = [opening, { role: "assistant", content }, { role: "user", content: results }];
  const leaving = new AbortController();
  ask(messages, leaving.signal).catch(() => {});
  await prints("Second page");
  leaving.abort();
  await prints("stopped waiting");
  await writeFile(fifo, "say Done.\n");
  expect((await ask(messages)).content).toMatchObject([{ text: "Done." }]);
  expect(printed.match(/Be a shopper|First page|Clicks a control/g)).toHaveLength(3);
});
