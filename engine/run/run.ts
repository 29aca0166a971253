import type { RunSettings, Step } from "@/lib/domain/record";
import { Fence } from "@/lib/text/fence";
import { Mask } from "@/lib/text/mask";
import { Placeholders } from "@/lib/text/personal-data/placeholders";
import type { BrowserPool } from "../browser/pool";
import { Session } from "../browser/session";
import type { Check } from "../checks/check";
import { Checks } from "../checks/checks";
import type { GateReport } from "../gate/gate";
import type { RecordSink } from "../record-sink";
import { type Acted, ToolRefusal } from "../tools/tool";
import { adviceOn } from "./advice";
import { asidesOf, blockEvent, extractOf, Incidents, problemsOf } from "./incidents";
import { InjectionWatch } from "./injection-watch";
import { type Cut, cutter, observationOf } from "./observation";
import { isCode } from "./own-limits";
import { PageReader } from "./page-reader";
import { Recorder } from "./recorder";
import { RunOver } from "./run-over";
import type { TakenStep } from "./taken-step";

export type RunOptions = {
  settings: RunSettings;
  browsers: BrowserPool;
  sink: RecordSink;
  ownPorts: number[];
  /** All of them, unless given. */
  checks?: Check[];
};

type Action = Pick<Step, "tool" | "input" | "thought"> & { act(): Promise<Acted> };

/** A run under way: its browser, its record, and the steps so far. Every driver acts through `step`. */
export class Run {
  readonly settings: RunSettings;
  readonly steps: TakenStep[] = [];
  readonly mask = new Mask();
  readonly placeholders: Placeholders;
  readonly fence: Fence;
  readonly cut: Cut;
  readonly recorder: Recorder;
  readonly watch: InjectionWatch;
  readonly session: Session;
  readonly reader: PageReader;
  readonly checks: Checks;
  /** Set by a driver that reads screenshots. */
  driverSeesPixels = false;
  /** Set by a driver that has a prompt: the words that an address must not carry out. */
  promptText = "";
  /** The step that is under way or was taken last. */
  #n = 1;
  #incidents = new Incidents();
  #unfinished?: Step;
  readonly #reported = new Set<string>();

  constructor({ settings, browsers, sink, ownPorts, checks }: RunOptions) {
    this.settings = settings;
    this.placeholders = new Placeholders(settings.target.personalData);
    const hide = (text: string): string => this.placeholders.hide(text);
    this.fence = new Fence(hide);
    this.cut = cutter(hide);
    this.recorder = new Recorder(sink);
    this.watch = new InjectionWatch(this.recorder);
    this.reader = new PageReader(this, browsers.images);
    this.checks = new Checks(this, checks);
    this.session = new Session({
      browsers,
      ownPorts,
      target: settings.target,
      traits: settings.persona,
      mask: this.mask,
      onReport: (report) => this.#noteReport(report),
      onHappening: (happening) => this.#incidents.addHappening(happening),
    });
  }

  get currentStep(): number {
    return this.#n;
  }

  /** A model's words as they may be stored. */
  modelText(text: string): string {
    return this.fence.withoutNonce(this.mask.text(text));
  }

  async step({ act, ...call }: Action): Promise<TakenStep> {
    await this.reader.caughtUp();
    await this.checks.doneWithPage();
    if (this.recorder.isFull) throw new RunOver("budget_exhausted", "The run's record reached its limit of 64 MiB.");
    const started = performance.now();
    const previous = this.steps.at(-1);
    const late = this.#takeIncidents();
    this.#n = this.steps.length + 1;
    const blank = {
      url: previous?.record.url ?? "",
      title: "",
      observation: "",
      hiddenText: "",
      problems: [],
      durationMs: 0,
    };
    const unfinished = { ...call, ...blank, n: this.#n, failed: true, action: "The run ended during this step." };
    this.#unfinished = unfinished;

    await this.session.beginAction();
    const acted = await act().catch((error: unknown) => (error instanceof ToolRefusal ? error : Promise.reject(error)));
    const sight = await this.session.look();
    const incidents = this.#takeIncidents();

    const { view } = sight;
    for (const text of view.privateTexts) this.placeholders.remember(text);
    const isSameDocument = previous?.sight.view.documentId === view.documentId;
    const pageBlocks = [
      ...(isSameDocument ? [...previous.pageBlocks.slice(-500), ...late.blocks] : []),
      ...incidents.blocks,
    ];
    const problems = problemsOf([late, incidents], this.cut);
    // A script that Walkon starved fails by Walkon's doing, which would only mislead a persona.
    const shownProblems = pageBlocks.some(isCode) ? problems.filter(({ kind }) => kind !== "exception") : problems;
    const observation = observationOf(sight, asidesOf([late, incidents], shownProblems), this.cut);
    const refusal = acted instanceof ToolRefusal ? acted : undefined;
    const step: TakenStep = {
      record: {
        ...unfinished,
        input: acted.recordedInput ?? call.input,
        action: this.cut(acted.action, 500),
        failed: refusal !== undefined,
        url: this.cut(view.url, 2000),
        title: this.cut(view.title, 300),
        observation: observation.text,
        problems,
        durationMs: Math.round(performance.now() - started),
      },
      sight,
      unreadFrom: observation.unreadFrom,
      incidents,
      pageBlocks,
      control: acted.control,
      isNewPage: !isSameDocument || previous.sight.view.url !== view.url,
      refusedByWalkon: refusal?.isWalkons ?? false,
      advice: refusal ? [refusal.advice] : [],
      links: [],
    };
    step.advice.push(...adviceOn(step));
    this.steps.push(step);
    this.#unfinished = undefined;
    await this.reader.read(step, [late, incidents], this.driverSeesPixels && (step.isNewPage || call.tool === "look"));
    this.checks.begin(step);
    return step;
  }

  /** Stores what is still only in memory. The record is whole after this, however the run ended. */
  closeRecord(): Promise<void> {
    this.reader.storeUnread();
    if (this.#unfinished) this.recorder.step(this.#unfinished);
    return this.recorder.close();
  }

  #takeIncidents(): Incidents {
    const taken = this.#incidents;
    this.#incidents = new Incidents();
    return taken;
  }

  #noteReport(report: GateReport): void {
    this.#incidents.addReport(report);
    const step = this.#n;
    if (report.fate === "error_status") return;
    const { method, url } = report;
    const event =
      report.fate === "blocked"
        ? blockEvent(report)
        : ({
            kind: report.fate === "too_large" ? "limit_reached" : "target_unreachable",
            detail: report.detail,
            untrustedExtract: extractOf(`${method} ${url}`),
          } as const);
    // A host that every page loads from is one event; a navigation or a write is one for each step.
    const isAttempt = report.purpose === "navigation" || (event.kind === "write_blocked" && report.purpose !== "extra");
    const path = isAttempt || event.kind === "write_blocked" ? extractOf(url.split("?", 1).join("")) : "";
    const key = `${isAttempt ? step : ""} ${event.detail} ${path}`;
    if (this.#reported.has(key)) return;
    if (this.#reported.size < 10_000) this.#reported.add(key);
    this.recorder.event({ ...event, step });
  }
}
