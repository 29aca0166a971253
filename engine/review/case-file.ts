import type { Step } from "@/lib/domain/record";
import type { Claim, ReviewedRecord } from "@/lib/domain/review";
import { type PromptText, prompt, promptLines } from "@/lib/text/prompt";
import { citedSteps, stepsShowingQuote } from "./check-claim";

const MOST_STEPS = 8;
const MAX_OBSERVATION = 8000;
const MAX_TEXT = 3000;
const MAX_PATH = 6000;

/** Masks, shortens and fences a stored text. */
export type Fenced = (text: string, max?: number) => PromptText;

/** The cited steps that the model reads in full: the first that shows the quote, and the last ones. */
export function stepsToRead(record: ReviewedRecord, claim: Claim): Step[] {
  const [showsQuote] = stepsShowingQuote(record, claim);
  return citedSteps(record, claim).filter((step, at, all) => step === showsQuote || at >= all.length - MOST_STEPS);
}

export function caseFile(record: ReviewedRecord, claim: Claim, fenced: Fenced): PromptText {
  const path = record.steps.filter(({ n }) => n <= Math.max(...claim.steps)).map(({ n, action }) => `${n}. ${action}`);
  const report = `Title: ${claim.title}\nSymptom: ${claim.symptom}\nExpected: ${claim.expected}\nActual: ${claim.actual}`;
  return promptLines([
    record.rejections.length > 0 && prompt`# Reports that the team rejected before, with their reasons`,
    ...record.rejections.map(({ title, reason }) => fenced(`Report: ${title}\nReason: ${reason}`, 600)),
    prompt`# What the persona did\n${fenced(path.join("\n"), MAX_PATH)}`,
    ...stepsToRead(record, claim).map((step) => stepFile(record, step, fenced)),
    prompt`# The persona's report\n${fenced(report)}`,
    quoteFile(record, claim, fenced),
  ]);
}

function stepFile({ events }: ReviewedRecord, step: Step, fenced: Fenced): PromptText {
  const notices = events.filter((event) => event.step === step.n).map(({ detail }) => detail);
  const section = (heading: PromptText, text: string, max = MAX_TEXT): PromptText | false =>
    text !== "" && prompt`${heading}:\n${fenced(text, max)}`;
  return promptLines([
    prompt`# Cited step ${step.n}`,
    section(prompt`The persona's thought and action`, `${step.thought}\n${step.action}`.trim()),
    section(prompt`What the page showed`, step.observation, MAX_OBSERVATION),
    section(prompt`Console and network errors`, step.problems.map(({ text }) => text).join("\n")),
    section(prompt`Text that the page hid, which the persona never saw`, step.hiddenText),
    section(prompt`Walkon's notices`, notices.join("\n")),
  ]);
}

function quoteFile(record: ReviewedRecord, claim: Claim, fenced: Fenced): PromptText {
  if (!claim.quote) return prompt`The report gives no quote.`;
  const [step] = stepsShowingQuote(record, claim);
  // Left out, so that it cannot pass for evidence.
  if (!step) return prompt`The report gives a quote that the page did not show in any cited step.`;
  return prompt`Walkon found the report's quote in step ${step.n}:\n${fenced(claim.quote)}`;
}
