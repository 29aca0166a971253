import type { RunSettings } from "@/lib/domain/record";
import { redactUrls } from "./redact-urls";

declare const promptBrand: unique symbol;

/** Text that a model may be sent: Walkon's own words, an operator's, or what a `Fence` has wrapped. */
export type PromptText = string & { readonly [promptBrand]: true };

/** Walkon's own words. A plain string does not type-check as a part, so page text cannot slip in. */
export function prompt(words: TemplateStringsArray, ...parts: (PromptText | number)[]): PromptText {
  return String.raw({ raw: words }, ...parts) as PromptText;
}

export function promptLines(lines: (PromptText | false | undefined)[]): PromptText {
  return lines.filter((line) => line).join("\n") as PromptText;
}

/** What the people who set up a run wrote. */
export function operatorText({
  target,
  persona,
  scenario,
}: RunSettings): Record<"persona" | "goal" | "notes" | "baseUrl" | "device", PromptText> {
  return {
    persona: persona.prompt as PromptText,
    device: persona.device as PromptText,
    goal: (scenario.goal ?? "") as PromptText,
    notes: target.notes as PromptText,
    baseUrl: redactUrls(target.baseUrl) as PromptText,
  };
}
