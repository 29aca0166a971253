import type { RunSettings } from "@/lib/domain/record";
import { Fence } from "@/lib/text/fence";
import { Mask } from "@/lib/text/mask";
import { Placeholders } from "@/lib/text/personal-data/placeholders";
import { prompt } from "@/lib/text/prompt";
import type { BrowserPool } from "../browser/pool";
import { Session } from "../browser/session";
import type { Check } from "../checks/check";
import { Checks } from "../checks/checks";
import type { RecordSink } from "../record-sink";
import { gateCredentials } from "../secrets/gate-credentials";
import { BARE_MACHINE, type Machine } from "../secrets/machine";
import { SecretRefused, Secrets } from "../secrets/secrets";
import { type Acted, ToolRefusal } from "../tools/tool";
import { type Call, composeStep, recordedCall } from "./compose-step";
import { GateEvents } from "./gate-events";
import { Incidents } from "./incidents";
import { InjectionWatch } from "./injection-watch";
import { type Cut, cutter } from "./observation";
import { PageReader } from "./page-reader";
import { Recorder } from "./recorder";
import { RunOver } from "./run-over";
import type { TakenStep } from "./taken-step";

export type RunOptions = {
  settings: RunSettings;
  browsers: BrowserPool;
  sink: RecordSink;
  ownPorts: number[];
  machine?: Machine;
  /** All of them, unless given. */
  checks?: Check[];
};

/** A run under way: its browser, its record, and the steps so far. Every driver acts through `step`. */
export class Run {
  readonly settings: RunSettings;
  readonly machine: Machine;
  readonly steps: TakenStep[] = [];
  readonly mask = new Mask();
  readonly secrets: Secrets;
  readonly placeholders: Placeholders;
  readonly fence: Fence;
  readonly cut: Cut;
  readonly recorder: Recorder;
  readonly watch: InjectionWatch;
  readonly session: Session;
  readonly reader: PageReader;
  readonly checks: Checks;
  /** What has happened since the last step was read. */
  incidents = new Incidents();
  /** Set by a driver that reads screenshots. */
  driverSeesPixels = false;
  /** Set by a driver that has a prompt: the words that an address must not carry out. */
  promptText = "";
  /** The step that is under way or was taken last. */
  currentStep = 1;
  #unfinished?: Call;

  constructor({ settings, browsers, sink, ownPorts, machine = BARE_MACHINE, checks }: RunOptions) {
    const { target, persona } = settings;
    const { mask } = this;
    this.settings = settings;
    this.machine = machine;
    this.secrets = new Secrets(settings, machine, mask);
    this.placeholders = new Placeholders(target.personalData);
    const hide = (text: string): string => this.placeholders.hide(text);
    this.fence = new Fence(hide);
    this.cut = cutter(hide);
    this.recorder = new Recorder(sink);
    this.watch = new InjectionWatch(this.recorder, mask);
    this.reader = new PageReader(this, browsers.images);
    this.checks = new Checks(this, checks);
    const gateEvents = new GateEvents();
    this.session = new Session({
      browsers,
      ownPorts,
      target,
      traits: persona,
      mask,
      credentials: gateCredentials({ target, secrets: this.secrets, mask, isPersonas: true }),
      onHappening: (happening) => this.incidents.addHappening(happening),
      onReport: (report) => {
        this.incidents.addReport(report);
        const event = gateEvents.eventFor(report, this.currentStep);
        if (event) this.recorder.event(event);
      },
    });
  }

  /** A model's words as they may be stored. */
  modelText(text: string): string {
    return this.fence.withoutNonce(this.mask.text(text));
  }

  async step({ act, ...call }: Call & { act(): Promise<Acted> }): Promise<TakenStep> {
    await this.reader.caughtUp();
    await this.checks.doneWithPage();
    if (this.recorder.isFull) throw new RunOver("budget_exhausted", "The run's record reached its limit of 64 MiB.");
    const started = performance.now();
    const late = this.takeIncidents();
    this.currentStep = this.steps.length + 1;
    this.#unfinished = call;

    await this.session.beginAction();
    const acted = await act().catch((error: unknown) => this.#refusal(error));
    const sight = await this.session.look();
    const incidents = this.takeIncidents();

    const step = composeStep(this, {
      call,
      acted,
      sight,
      late,
      incidents,
      durationMs: Math.round(performance.now() - started),
    });
    this.steps.push(step);
    this.#unfinished = undefined;
    await this.reader.read(step, [late, incidents], this.driverSeesPixels && (step.isNewPage || call.tool === "look"));
    if (this.recorder.filesFindings) this.checks.begin(step);
    return step;
  }

  takeIncidents(): Incidents {
    const taken = this.incidents;
    this.incidents = new Incidents();
    return taken;
  }

  /** Stores what is still only in memory. The record is whole after this, however the run ended. */
  async closeRecord(): Promise<void> {
    await this.reader.storeUnread();
    if (this.#unfinished) {
      const blank = { title: "", observation: "", hiddenText: "", problems: [], durationMs: 0 };
      const url = this.steps.at(-1)?.record.url ?? "";
      this.recorder.step({
        ...recordedCall(this, this.#unfinished),
        ...blank,
        n: this.currentStep,
        url,
        failed: true,
        action: "The run ended during this step.",
      });
    }
    return this.recorder.close();
  }

  #refusal(error: unknown): ToolRefusal {
    if (error instanceof ToolRefusal) return error;
    if (!(error instanceof SecretRefused)) throw error;
    this.recorder.event({ kind: "secret_refused", step: this.currentStep, detail: error.message });
    return new ToolRefusal(
      { action: `Not done: ${error.message}` },
      prompt`That token may not be used there. That is the test's rule, not a fault of the app.`,
    );
  }
}
