import { fstatSync, openSync } from "node:fs";
import { mkdtemp, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { program } from "commander";
import { withLifetime } from "@/lib/cli/lifetime";
import { settingsSchema } from "@/lib/domain/settings";
import { startProvider } from "./start-provider";
import { askTerminal } from "./terminal/ask-terminal";
import { HOW_TO_ANSWER } from "./terminal/typed-reply";

function readPort(text: string): number {
  return settingsSchema.shape.PORT.safeParse(text).data ?? program.error("--port must be from 1 to 65535.");
}

const { port } = program
  .name("manual")
  .description("A stand-in provider that prints what the model is sent and takes its answer from the terminal.")
  .option("--port <number>", "the port on 127.0.0.1 (default: any free one)", readPort)
  .parse()
  .opts<{ port?: number }>();

await withLifetime(async ({ defer, ended }) => {
  // A FIFO ends when its last writer closes it. As a writer itself, this process outlasts each `echo … > fifo`.
  if (process.platform === "linux" && fstatSync(0).isFIFO()) openSync("/dev/stdin", "w");
  const imageFolder = await mkdtemp(join(tmpdir(), "walkon-manual-"));
  defer(() => rm(imageFolder, { recursive: true }));
  const lines = createInterface({ input: process.stdin })[Symbol.asyncIterator]();
  const provider = await startProvider({ port, script: askTerminal({ lines, print: console.log, imageFolder }) });
  defer(provider.close);
  console.log(`Start Walkon with these settings:

ANTHROPIC_BASE_URL=${provider.url}
ANTHROPIC_API_KEY=${provider.apiKey}
WALKON_CONCURRENCY=1

${HOW_TO_ANSWER}`);
  await ended();
});
