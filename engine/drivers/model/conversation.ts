import type { Answer, Part, Turn } from "@/engine/model/model";
import type { Run } from "@/engine/run/run";
import type { TakenStep } from "@/engine/run/taken-step";
import type { ToolResult } from "@/engine/tools/tool";
import { type PromptText, prompt, promptLines } from "@/lib/text/prompt";
import { withoutFlagged } from "./withhold";

/** Whole observations in one conversation, before they shrink to a line each. */
const WINDOW = 4;
const FEW_STEPS_LEFT = 3;

/** What came of one tool call; no result when an earlier call of the turn failed. */
export type Outcome = { callId: string; result?: Exclude<ToolResult, { kind: "finished" }> };

type JournalEntry = { step: TakenStep } | { echo: string };

/**
 * What the model is sent. A thinking block is valid only while all before it is unchanged, so turns are never
 * edited: they are added to for a few steps, and then a new conversation starts from a journal of one line a step.
 */
export class Conversation {
  turns: Turn[] = [];
  /** Set once the provider has refused: from then on flagged text, and the picture of it, stay out. */
  withholdsFlagged = false;
  readonly #journal: JournalEntry[] = [];
  #observations = 0;

  constructor(
    private readonly run: Run,
    first: TakenStep,
  ) {
    this.#journal.push({ step: first });
    this.restart();
  }

  /** Starts afresh from the journal and the last step's observation. */
  restart({ withScreenshot = true } = {}): void {
    const at = this.#journal.findLastIndex((entry) => "step" in entry);
    const current = this.run.steps.at(-1);
    if (!current) return;
    const older = this.#journal.slice(0, at).map((entry) => this.#line(entry));
    const since = this.#journal.slice(at + 1).map((entry) => this.#line(entry));
    const jpeg = withScreenshot ? this.#screenshot(current) : undefined;
    const parts: Part[] = [
      ...older.map((text, index): Part => ({ type: "text", text, cache: index === older.length - 1 })),
      ...(jpeg ? [{ type: "image", jpeg } as const] : []),
      { type: "text", text: promptLines([this.#whole(current), ...since]) },
    ];
    this.turns = [{ role: "user", parts }];
    this.#observations = 1;
  }

  /** Adds the model's answer and what came of its calls. */
  add(answer: Answer, outcomes: Outcome[]): void {
    const results = outcomes.flatMap(({ result }) => result ?? []);
    for (const result of results) {
      if (result.kind === "step") this.#journal.push({ step: result.step });
      else if (result.echo) this.#journal.push({ echo: result.echo });
    }
    const last = results.findLast((result) => result.kind === "step")?.step;
    const wentWell = results.length === outcomes.length && !results.some(isFailure);
    if (last && ++this.#observations > WINDOW && (wentWell || this.#observations > 2 * WINDOW)) {
      this.restart();
      return;
    }
    this.turns.push(
      { role: "assistant", answer },
      { role: "user", parts: outcomes.map((outcome) => this.#result(outcome, last)) },
    );
  }

  /** Says something to a model that made no call. An answer that was cut off cannot be sent back. */
  remind(answer: Answer, text: PromptText): void {
    if (answer.stop === "done" && answer.text.trim()) this.turns.push({ role: "assistant", answer });
    this.turns.push({ role: "user", parts: [{ type: "text", text }] });
  }

  #result({ callId, result }: Outcome, last?: TakenStep): Part {
    const part = { type: "result", callId, isError: !result || isFailure(result) } as const;
    if (!result) return { ...part, text: prompt`Not run, because an earlier call of this turn did not go as planned.` };
    if (result.kind === "reply") return { ...part, text: result.text };
    if (result.step !== last) return { ...part, text: promptLines([this.#line(result), ...result.step.advice]) };
    return { ...part, text: this.#whole(last), jpeg: this.#screenshot(last) };
  }

  #whole({ record, advice }: TakenStep): PromptText {
    const left = this.run.settings.limits.steps - record.n;
    return promptLines([
      prompt`Step ${record.n}`,
      this.#fenced(`${record.action}\n${record.observation}`),
      ...advice,
      left === 0 && prompt`No steps are left. Report what you have not yet reported, and call finish now.`,
      left > 0 &&
        left <= FEW_STEPS_LEFT &&
        prompt`Steps left: ${left}. Wrap up; report_finding and finish take no step.`,
    ]);
  }

  #line(entry: JournalEntry): PromptText {
    if ("echo" in entry) return this.#fenced(entry.echo);
    const { record, isNewPage, incidents } = entry.step;
    const { cut } = this.run;
    const place = isNewPage ? ` -> ${cut(record.url, 150)} "${cut(record.title, 80)}"` : "";
    const line = `${cut(record.action, 200)}${place}${record.thought && ` (your note before it: ${record.thought})`}`;
    const blocked =
      incidents.blocks.length > 0 && entry.step.advice.length > 0
        ? prompt`, in part blocked by the test's rules`
        : prompt``;
    return prompt`Earlier, step ${record.n}${blocked}: ${this.#fenced(line)}`;
  }

  #fenced(text: string): PromptText {
    return this.run.fence.wrap(this.withholdsFlagged ? withoutFlagged(text) : text);
  }

  #screenshot({ screenshot, record }: TakenStep): Buffer | undefined {
    const showsFlagged =
      this.withholdsFlagged &&
      (this.run.watch.flagged(record.n) || withoutFlagged(record.observation) !== record.observation);
    return showsFlagged ? undefined : screenshot;
  }
}

export function isFailure(result: ToolResult): boolean {
  return result.kind === "reply" ? result.isError : result.kind === "step" && result.step.record.failed;
}
