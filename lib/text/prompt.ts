import type { RunSettings } from "@/lib/domain/record";
import type { Mask } from "./mask";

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

/** What the people who set up a run wrote. It is masked too, since a secret's value may have been pasted into it. */
export function operatorText(
  { target, persona, scenario }: RunSettings,
  mask: Mask,
): Record<"persona" | "traits" | "role" | "goal" | "notes" | "baseUrl", PromptText> {
  const written = (text = ""): PromptText => mask.text(text) as PromptText;
  const { device, zoom, textSize, locale, network } = persona;
  const traits = [
    device,
    locale,
    zoom > 100 && `zoomed to ${zoom}%`,
    textSize > 100 && `text at ${textSize}%`,
    network === "slow" && "on a slow connection",
  ];
  return {
    persona: written(persona.prompt),
    traits: written(traits.filter(Boolean).join(", ")),
    role: written(persona.role),
    goal: written(scenario.goal),
    notes: written(target.notes),
    baseUrl: written(target.baseUrl),
  };
}
