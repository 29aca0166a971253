import type { Step } from "@/lib/domain/record";
import { shorten } from "@/lib/text/shorten";
import type { Sight } from "../browser/session";
import { type Acted, ToolRefusal } from "../tools/tool";
import { adviceOn } from "./advice";
import { asidesOf, type Incidents, problemsOf } from "./incidents";
import { observationOf } from "./observation";
import { isCode } from "./own-limits";
import type { Run } from "./run";
import type { TakenStep } from "./taken-step";

export type Call = Pick<Step, "tool" | "input" | "thought">;

/** `late` is what happened between the last step and this one's action. */
type Parts = { call: Call; acted: Acted; sight: Sight; late: Incidents; incidents: Incidents; durationMs: number };

/** A driver's own words are masked once it has acted, since a password that it made up is known to be one only then. */
export function recordedCall(run: Run, { tool, input, thought }: Call): Call {
  const entries = Object.entries(input).map(([name, value]) => [
    name,
    typeof value === "string" ? run.modelText(value) : value,
  ]);
  return { tool, input: Object.fromEntries(entries), thought: shorten(run.modelText(thought), 600) };
}

export function composeStep(run: Run, { call, acted, sight: seen, late, incidents, durationMs }: Parts): TakenStep {
  const { cut } = run;
  const previous = run.steps.at(-1);
  for (const text of seen.view.privateTexts) run.placeholders.remember(text);
  const sight = acted.shows
    ? { ...seen, view: { ...seen.view, lines: acted.shows, outline: [], moreAbove: false, moreBelow: false } }
    : seen;
  const { view } = sight;
  const isSameDocument = previous?.sight.view.documentId === view.documentId;
  const pageBlocks = [
    ...(isSameDocument ? [...previous.pageBlocks.slice(-500), ...late.blocks] : []),
    ...incidents.blocks,
  ];
  const problems = problemsOf([late, incidents], cut);
  // A script that Walkon starved fails by Walkon's doing, which would only mislead a persona.
  const shownProblems = pageBlocks.some(isCode) ? problems.filter(({ kind }) => kind !== "exception") : problems;
  const messages = view.messages.map(
    (text) => `${run.settings.persona.input === "screen_reader" ? "Announced" : "Shown briefly"}: ${text}`,
  );
  const observation = observationOf(sight, [...messages, ...asidesOf([late, incidents], shownProblems)], cut);
  const refusal = acted instanceof ToolRefusal ? acted : undefined;
  const step: TakenStep = {
    record: {
      ...recordedCall(run, { ...call, input: acted.recordedInput ?? call.input }),
      n: run.steps.length + 1,
      action: cut(run.modelText(acted.action), 500),
      failed: acted.failed ?? false,
      url: cut(view.url, 2000),
      title: cut(view.title, 300),
      observation: observation.text,
      hiddenText: "",
      problems,
      durationMs,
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
  step.advice.push(...adviceOn(step, run.session));
  return step;
}
