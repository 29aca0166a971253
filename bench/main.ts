import { availableParallelism, cpus } from "node:os";
import { Argument, program } from "commander";
import { BrowserPool } from "@/engine/browser/pool";
import { findBrowser } from "@/lib/cli/find-browser";
import { timeBoard } from "./board";
import { median, table } from "./figures";
import { startPages } from "./pages";
import { startPeer } from "./peer";
import { type Timing, timeWalkon } from "./steps";

const BOARD_SIZES = [10_000, 100_000];

async function benchSteps(rounds: number): Promise<string> {
  const browserPath = (await findBrowser()) ?? "";
  const browsers = new BrowserPool(browserPath);
  const [{ pages, close }, peer] = await Promise.all([startPages(), startPeer(browserPath), browsers.warm()]);
  const rows: (string | number)[][] = [];
  try {
    for (const page of pages) {
      const timings: Record<string, (Timing & { start?: number })[]> = { Walkon: [], "@playwright/mcp": [] };
      for (let round = 0; round < rounds; round++) {
        timings.Walkon?.push(await timeWalkon(browsers, page));
        timings["@playwright/mcp"]?.push(await peer.time(page));
      }
      for (const [tool, all] of Object.entries(timings)) {
        const medians = (["navigate", "click", "type", "characters"] as const).map((key) =>
          median(all.map((timing) => timing[key])),
        );
        const starts = all.flatMap(({ start }) => start ?? []);
        rows.push([
          page.name,
          tool,
          starts.length > 0 ? median(starts) : "",
          ...medians,
          all.reduce((sum, { stale }) => sum + stale, 0),
        ]);
      }
    }
  } finally {
    await Promise.all([browsers.close(), peer.close(), close()]);
  }
  return table(["Page", "Tool", "Start, ms", "Navigate", "Click", "Type", "Characters", "Stale"], rows);
}

async function benchBoard(): Promise<string> {
  const results: Record<string, number>[] = [];
  for (const size of BOARD_SIZES) results.push(await timeBoard(size));
  const rows = Object.keys(results[0] ?? {}).map((name) => [name, ...results.map((p95) => p95[name] ?? Number.NaN)]);
  return table(["p95, ms", ...BOARD_SIZES.map((size) => `${size.toLocaleString("en")} findings`)], rows);
}

program
  .name("npm run bench --")
  .addArgument(new Argument("[part]", "one part alone").choices(["steps", "board"]))
  .option("--rounds <count>", "runs on each page", Number, 5)
  .parse();
const [part] = program.args;

console.log(`${availableParallelism()} cores of ${cpus()[0]?.model}, Node ${process.version}\n`);
if (part !== "board") console.log(`${await benchSteps(program.opts<{ rounds: number }>().rounds)}\n`);
if (part !== "steps") console.log(await benchBoard());
