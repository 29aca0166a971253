import type { Answer, Model } from "@/engine/model/model";
import { cutter } from "@/engine/run/observation";
import type { Machine } from "@/engine/secrets/machine";
import { Secrets } from "@/engine/secrets/secrets";
import type { RunSettings, Usage } from "@/lib/domain/record";
import { type Assessment, type Claim, type Opinion, opinionSchema, type ReviewedRecord } from "@/lib/domain/review";
import { Fence } from "@/lib/text/fence";
import { removeInvisible } from "@/lib/text/invisible";
import { Mask } from "@/lib/text/mask";
import { Placeholders } from "@/lib/text/personal-data/placeholders";
import { shorten } from "@/lib/text/shorten";
import { caseFile, type Fenced, stepsToRead } from "./case-file";
import { instructions } from "./instructions";

export type ReviewContext = { record: ReviewedRecord; machine: Machine; signal: AbortSignal };

const MAX_REASONS = 1500;

const FAILURES = {
  refused: "The provider refused to review this sighting.",
  cut_off: "The reviewer model's answer was cut off.",
  done: "The reviewer model's answer was not a valid verdict.",
} satisfies Record<Answer["stop"], string>;

/** Asks a model with no tools about one claim, behind a fence of its own. Throws `RunOver` as `Model.ask` does. */
export async function askReviewer(
  model: Model,
  claim: Claim,
  { record, machine, signal }: ReviewContext,
): Promise<{ assessment: Assessment; usage: Usage }> {
  const mask = maskFor(record.settings, machine);
  const placeholders = new Placeholders(record.settings.target.personalData);
  const hide = (text: string): string => placeholders.hide(text);
  const fence = new Fence(hide);
  const fenced: Fenced = (text, max = Infinity) => fence.wrap(cutter(hide)(removeInvisible(mask.text(text)), max));

  const answer = await model.ask({
    system: instructions(record.settings, fence, mask),
    tools: [],
    answerSchema: opinionSchema,
    turns: [{ role: "user", parts: [{ type: "text", text: caseFile(record, claim, fenced) }] }],
    signal,
  });
  const { usage } = answer;
  const opinion = answer.stop === "done" ? opinionIn(answer.text) : undefined;
  if (!opinion) return { assessment: { outcome: "failed", message: FAILURES[answer.stop] }, usage };

  const steps = stepsToRead(record, claim)
    .map(({ n }) => n)
    .filter((n) => opinion.steps.includes(n));
  const reasons = shorten(hide(fence.withoutNonce(removeInvisible(mask.text(opinion.reasons)))), MAX_REASONS);
  return { assessment: { outcome: "advised", opinion: { ...opinion, steps, reasons }, modelId: model.id }, usage };
}

/** The record is masked already, but a person may have pasted a secret into a goal, a note or a reason. */
function maskFor(settings: RunSettings, machine: Machine): Mask {
  const mask = new Mask();
  // This teaches the mask the target's secrets.
  new Secrets(settings, machine, mask);
  return mask;
}

function opinionIn(text: string): Opinion | undefined {
  try {
    return opinionSchema.parse(JSON.parse(text));
  } catch {
    return undefined;
  }
}
