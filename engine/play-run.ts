import type { RunEnd } from "@/lib/domain/record";
import { explore } from "./drivers/explorer/explore";
import { driveByModel } from "./drivers/model/drive";
import type { Model } from "./model/model";
import { conduct } from "./run/conduct";
import { Run, type RunOptions } from "./run/run";

type Options = RunOptions & {
  /** Without one, the explorer drives. */
  model?: Model;
  /** Abort with the reason "cancelled"; any other counts as an interruption. */
  signal: AbortSignal;
};

/** Plays one run to its end. It never throws: every failure is an outcome. */
export async function playRun({ model, signal, ...options }: Options): Promise<RunEnd> {
  if (options.settings.scenario.script !== undefined) {
    return { outcome: "errored", message: "This version runs goal scenarios only. The script was not run." };
  }
  const run = new Run(options);
  return conduct(run, signal, (over) => (model ? driveByModel(run, model, over) : explore(run)));
}
