import pRetry from "p-retry";
import { startDemo } from "@/canary/demo/start-demo";
import { playRun } from "@/engine/play-run";
import type { RunEnd } from "@/lib/domain/record";
import type { WorkerView } from "@/lib/domain/views/dashboard";
import { log } from "@/lib/log";
import { pointAtDemo } from "@/lib/services/demo/point-at-demo";
import { hasSignInFailed } from "@/lib/services/runs/failed-sign-in";
import { type ClaimedRun, claimRun, endRun, runsToStop } from "@/lib/services/runs/lifecycle";
import { NO_PROVIDER_MESSAGE } from "@/lib/services/workers/provider";
import { recordSink } from "./record-sink";

type Equipment = Pick<Parameters<typeof playRun>[0], "browsers" | "model" | "ownPorts" | "machine">;

/** Plays one worker's runs, from the claim to the stored outcome. */
export class Runner {
  private readonly playing = new Map<string, AbortController>();
  private isStopping = false;
  private demo?: ReturnType<typeof startDemo>;

  constructor(
    private readonly worker: WorkerView,
    private readonly equipment: Equipment,
  ) {}

  async play(runId: string): Promise<void> {
    if (this.isStopping) throw new Error("This worker is stopping, so the run is left for another.");
    const run = await claimRun(runId, this.worker);
    if (!run) return;
    log.info({ runId, driver: run.driver }, "Run started");
    const stop = new AbortController();
    this.playing.set(runId, stop);
    if (this.isStopping) stop.abort("interrupted");
    const end = await this.drive(run, stop.signal).catch((error): RunEnd => {
      log.error({ runId, redacted: error }, "A run could not be played");
      return { outcome: "errored", message: "The worker could not play this run. Its log has the cause." };
    });
    this.playing.delete(runId);
    // While this worker lives nobody else ends the run, so the outcome has to outlast a database restart.
    await pRetry(() => endRun(runId, end), {
      retries: Infinity,
      maxTimeout: 5000,
      shouldRetry: () => !this.isStopping,
    });
    log.info({ runId, outcome: end.outcome }, "Run ended");
  }

  async stopCancelled(): Promise<void> {
    if (this.playing.size === 0) return;
    for (const { id, reason } of await runsToStop([...this.playing.keys()])) this.playing.get(id)?.abort(reason);
  }

  /** Ends the runs in play as `interrupted`, and takes no more. */
  interrupt(): void {
    this.isStopping = true;
    for (const stop of this.playing.values()) stop.abort("interrupted");
  }

  async close(): Promise<void> {
    await (await this.demo)?.close();
  }

  private async drive(run: ClaimedRun, signal: AbortSignal): Promise<RunEnd> {
    const model = run.driver === "model" ? this.equipment.model : undefined;
    if (run.driver === "model" && !model) return { outcome: "errored", message: NO_PROVIDER_MESSAGE };
    const { role } = run.settings.persona;
    if (role && (await hasSignInFailed(run.id, role))) {
      return {
        outcome: "sign_in_failed",
        message: `Signing in as ${role} failed in another run of this batch, and was not tried again.`,
      };
    }
    const settings = run.isDemo ? await pointAtDemo(run, await this.demoUrl()) : run.settings;
    return playRun({ ...this.equipment, settings, model, sink: recordSink(run.id), signal });
  }

  private async demoUrl(): Promise<string> {
    this.demo ??= startDemo();
    return (await this.demo).url;
  }
}
