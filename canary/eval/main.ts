import { Option, program } from "commander";
import { BrowserPool } from "@/engine/browser/pool";
import { createModel } from "@/engine/model/anthropic";
import type { Model } from "@/engine/model/model";
import { findBrowser } from "@/lib/cli/find-browser";
import { withLifetime } from "@/lib/cli/lifetime";
import { loadSettings } from "@/lib/cli/settings";
import { WalkonError } from "@/lib/domain/errors";
import type { Outcome } from "@/lib/domain/record";
import type { Settings } from "@/lib/domain/settings";
import { chooseDefects } from "./choose-defects";
import { type PlayedRun, playCast } from "./play-cast";
import { formatReport, reportOn } from "./report";

/** A driver that is stuck or out of steps has earned its score. After these, the score says little about it. */
const MISHAPS: Outcome[] = ["errored", "interrupted", "sign_in_failed"];

function modelOf({ ANTHROPIC_API_KEY: apiKey, ANTHROPIC_BASE_URL: baseUrl, WALKON_MODEL: id }: Settings): Model {
  if (apiKey || baseUrl) return createModel({ apiKey, baseUrl, id });
  throw new WalkonError(
    "invalid_input",
    "--driver model needs a provider. Set ANTHROPIC_API_KEY or ANTHROPIC_BASE_URL.",
  );
}

const options = program
  .name("npm run eval --")
  .description("Score a driver on the demo's planted defects.")
  .addOption(new Option("--driver <name>", "what picks each action").choices(["explorer", "model"]).default("explorer"))
  .option("--defects <ids>", "all, none, or ids between commas", "all")
  .option("--json", "print the whole report as JSON")
  .parse()
  .opts<{ driver: "explorer" | "model"; defects: string; json?: true }>();

await withLifetime(async ({ signal, defer }) => {
  const defects = chooseDefects(options.defects);
  const settings = loadSettings();
  const model = options.driver === "model" ? modelOf(settings) : undefined;
  const browserPath = await findBrowser(settings.WALKON_BROWSER);
  if (!browserPath) throw new WalkonError("invalid_input", "No browser was found. npm run build installs one.");
  const browsers = new BrowserPool(browserPath);
  defer(() => browsers.close());

  const runs: PlayedRun[] = [];
  for await (const run of playCast({ defects: defects.map(({ id }) => id), browsers, model, signal })) {
    console.error(`${run.persona}: ${run.outcome} after ${run.steps} steps`);
    runs.push(run);
  }
  signal.throwIfAborted();
  const report = reportOn(model ? settings.WALKON_MODEL : "explorer", runs, defects);
  const text = options.json ? JSON.stringify(report, null, 2) : formatReport(report);
  // Exiting would cut off a long write to a pipe.
  await new Promise((resolve) => process.stdout.write(`${text}\n`, resolve));
  const mishap = runs.find(({ outcome }) => MISHAPS.includes(outcome));
  if (mishap) throw new WalkonError("invalid_input", `The score is incomplete. ${mishap.persona}: ${mishap.message}`);
});
