import { counted, sentenceCase } from "@/components/ui/wording";
import { type Persona, type Traits, traitsSchema } from "@/lib/domain/cast";

export const INPUT_LABELS: Record<Traits["input"], string> = {
  pointer: "Pointer",
  keyboard: "Keyboard only",
  screen_reader: "Screen reader",
};

const USUAL = traitsSchema.parse({});

type Described = Partial<Pick<Persona, keyof Traits | "deniedTools" | "evaluate">>;

/** The device, and whatever else sets a persona apart from the defaults. */
export function describeTraits(persona: Described): string[] {
  const { device = USUAL.device, input, zoom, textSize, locale, timeZone, deniedTools = [] } = persona;
  return [
    sentenceCase(device),
    input && input !== USUAL.input && INPUT_LABELS[input],
    zoom && zoom !== USUAL.zoom && `${zoom}% zoom`,
    textSize && textSize !== USUAL.textSize && `${textSize}% text`,
    locale !== USUAL.locale && locale,
    timeZone !== USUAL.timeZone && timeZone,
    persona.colorScheme === "dark" && "Dark",
    persona.network === "slow" && "Slow network",
    deniedTools.length > 0 && `${counted(deniedTools.length, "tool")} denied`,
    persona.evaluate && "May evaluate",
  ].flatMap((part) => part || []);
}
