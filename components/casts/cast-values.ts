import { type Cast, type CastInput, type Persona, traitsSchema } from "@/lib/domain/cast";
import { type Limits, limitsSchema } from "@/lib/domain/limits";

/** A persona as its form holds it: numbers are text, and what is left out is empty text. */
export type PersonaValues = Omit<Persona, "role" | "zoom" | "textSize" | "limits"> &
  Record<"role" | "zoom" | "textSize", string> & { limits: Record<keyof Limits, string> };
export type CastValues = Omit<Cast, "personas"> & { personas: PersonaValues[] };

function eachLimit<Value>(valueFor: (limit: keyof Limits) => Value): Record<keyof Limits, Value> {
  const entries = limitsSchema.keyof().options.map((limit) => [limit, valueFor(limit)]);
  return Object.fromEntries(entries);
}

export function toPersonaValues({ role = "", zoom, textSize, limits, ...persona }: Persona): PersonaValues {
  return {
    ...persona,
    role,
    zoom: String(zoom),
    textSize: String(textSize),
    limits: eachLimit((limit) => String(limits[limit] ?? "")),
  };
}

export const NEW_PERSONA = toPersonaValues({
  ...traitsSchema.parse({}),
  slug: "",
  prompt: "",
  deniedTools: [],
  evaluate: false,
  limits: {},
  scenarios: [{ slug: "", goal: "" }],
});

function numberIn(text: string): number | undefined {
  return text === "" ? undefined : Number(text);
}

export function toPersonaInput(values: PersonaValues): CastInput["personas"][number] {
  return {
    ...values,
    role: values.role.trim() || undefined,
    zoom: numberIn(values.zoom),
    textSize: numberIn(values.textSize),
    limits: eachLimit((limit) => numberIn(values.limits[limit])),
  };
}

/** A cast's personas after one is copied in. It takes the place of the blank one that a new form starts with. */
export function withCopyOf(persona: Persona, personas: PersonaValues[]): PersonaValues[] {
  const kept = personas.filter((values) => JSON.stringify(values) !== JSON.stringify(NEW_PERSONA));
  const taken = new Set(kept.map(({ slug }) => slug.trim().toLowerCase()));
  let slug = persona.slug;
  for (let n = 2; taken.has(slug); n++) slug = `${persona.slug}-${n}`;
  return [...kept, toPersonaValues({ ...persona, slug })];
}
