import { z } from "zod";
import type { Answer, Model } from "@/engine/model/model";
import { addUsage } from "@/engine/model/prices";
import { circling } from "@/engine/run/circles";
import { openBaseUrl } from "@/engine/run/open-base-url";
import type { Run } from "@/engine/run/run";
import { RunOver } from "@/engine/run/run-over";
import type { TakenStep } from "@/engine/run/taken-step";
import { callTool, toolNamed, toolsOf } from "@/engine/tools/call-tool";
import { NO_USAGE, type RunEnd, totalTokens } from "@/lib/domain/record";
import { holdsCredentials } from "@/lib/domain/target";
import { prompt } from "@/lib/text/prompt";
import { Conversation, isFailure, type Outcome } from "./conversation";
import { systemPrompt } from "./system-prompt";

/** Calls beyond one a step, for reports, corrections and the finish. */
const SPARE_CALLS = 10;
const MOST_CALLS_IN_A_TURN = 20;
const MOST_IDLE_ANSWERS = 3;
const REFUSED_TWICE =
  "The provider refused to answer, and again with the flagged page text taken out. Walkon is not at fault. The steps and findings so far are kept.";

/** Plays the persona: asks the model what to do, and does it, until it finishes or meets a limit. */
export async function driveByModel(run: Run, model: Model, signal: AbortSignal): Promise<RunEnd> {
  const { limits, target, persona } = run.settings;
  const system = systemPrompt(run);
  run.promptText = system;
  run.driverSeesPixels = persona.input !== "screen_reader" && (target.sendScreenshots || !holdsCredentials(target));
  const conversation = new Conversation(run, await openBaseUrl(run));
  let usage = NO_USAGE;

  async function ask(): Promise<Answer> {
    const mostCalls = limits.steps + SPARE_CALLS;
    if (usage.modelCalls >= mostCalls)
      throw new RunOver("budget_exhausted", `The run used all of its ${mostCalls} model calls.`);
    if (totalTokens(usage) >= limits.tokens)
      throw new RunOver("budget_exhausted", `The run used its budget of ${limits.tokens.toLocaleString("en")} tokens.`);
    const onRetryableError = (status: number): void =>
      run.recorder.event({
        kind: "provider_retry",
        step: run.currentStep,
        detail: `The provider answered ${status}, which is retried as it asks.`,
      });
    const answer = await model.ask({
      system,
      tools: toolsOf(run),
      turns: conversation.turns,
      signal,
      onRetryableError,
    });
    usage = addUsage(usage, answer.usage);
    run.recorder.usage(usage);
    return answer;
  }

  async function askPastRefusal(): Promise<Answer> {
    const first = await ask();
    if (first.stop !== "refused") return first;
    const step = run.currentStep;
    run.recorder.event({
      kind: "provider_retry",
      step,
      detail: "The provider refused to answer. It is asked once more, with flagged page text taken out.",
    });
    await run.reader.caughtUp();
    conversation.withholdsFlagged = true;
    conversation.restart({ withScreenshot: false });
    const second = await ask();
    if (second.stop !== "refused") return second;
    run.recorder.event({ kind: "provider_filtered", step, detail: REFUSED_TWICE });
    throw new RunOver("provider_filtered", REFUSED_TWICE);
  }

  for (let idleAnswers = 0; idleAnswers < MOST_IDLE_ANSWERS; ) {
    const answer = await askPastRefusal();
    if (answer.stop === "cut_off" || answer.calls.length === 0) {
      idleAnswers += 1;
      conversation.remind(
        answer,
        answer.stop === "cut_off"
          ? prompt`Your answer was cut off, and nothing was done. Answer more briefly.`
          : prompt`Go on by calling a tool. To end the run, call finish.`,
      );
      continue;
    }
    idleAnswers = 0;
    const outcomes = await carryOut(run, answer);
    if (!Array.isArray(outcomes)) return outcomes;
    const circles = circling(run.steps.map(({ record }) => record));
    if (circles === "stuck")
      return {
        outcome: "stuck",
        message: "The persona went round in circles: its last steps had all been done before, with the same result.",
      };
    if (circles === "warn")
      run.steps
        .at(-1)
        ?.advice.push(
          prompt`You are repeating steps with the same result. Try another way, or report what stops you and finish.`,
        );
    conversation.add(answer, outcomes);
  }
  return {
    outcome: "stuck",
    message: `The model answered ${MOST_IDLE_ANSWERS} times in a row without calling a tool.`,
  };
}

/** Whether something has happened since the step that a call was planned from, which the model should see first. */
function isSurprise(planned: TakenStep | undefined, last: TakenStep | undefined, input: unknown): boolean {
  if (!planned || !last || last === planned) return false;
  const ref = z.object({ ref: z.string() }).safeParse(input).data?.ref.replace("@", "");
  const revisionIn = (step: TakenStep): number | undefined =>
    step.sight.view.lines.find((line) => ref && line.ref === ref)?.revision;
  const isReused = (revisionIn(last) ?? 0) > (revisionIn(planned) ?? Number.POSITIVE_INFINITY);
  const wasLedAway =
    last.sight.view.documentId !== planned.sight.view.documentId && !["visit", "back"].includes(last.record.tool);
  const openedDialog =
    last.incidents.happenings.some(({ kind }) => kind === "dialog") ||
    (last.sight.view.modal && !planned.sight.view.modal);
  return isReused || wasLedAway || openedDialog || last.advice.length > 0;
}

/** Runs a turn's calls in order. After a failure or a surprise, only reports are still taken, since they lose nothing. */
async function carryOut(run: Run, { calls, text }: Answer): Promise<Outcome[] | RunEnd> {
  const { steps } = run.settings.limits;
  const startedWithSteps = run.steps.length < steps;
  const planned = run.steps.at(-1);
  const outcomes: Outcome[] = [];
  let hasFailed = false;
  let wantsMoreSteps = false;
  for (const [index, { id, name, input }] of calls.entries()) {
    const isStep = toolNamed(run, name)?.isStep === true;
    const isOverLimit = isStep && run.steps.length >= steps;
    wantsMoreSteps ||= isOverLimit;
    const isOutdated = isStep && isSurprise(planned, run.steps.at(-1), input);
    if (isOverLimit || isOutdated || index >= MOST_CALLS_IN_A_TURN || (hasFailed && name !== "report_finding")) {
      outcomes.push({ callId: id });
      hasFailed = true;
      continue;
    }
    const noted = index === 0 && text && input && typeof input === "object" ? { note: text, ...input } : input;
    const result = await callTool(run, name, noted);
    if (result.kind === "finished") return result.end;
    outcomes.push({ callId: id, result });
    hasFailed ||= isFailure(result);
  }
  // A turn that runs into the limit part-way has not yet been told that no steps are left.
  return wantsMoreSteps && !startedWithSteps
    ? { outcome: "budget_exhausted", message: `The persona used all of its ${steps} steps without finishing.` }
    : outcomes;
}
