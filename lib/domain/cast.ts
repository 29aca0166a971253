import { z } from "zod";
import { requiredText, slugSchema, uniqueBy } from "./fields";
import { limitsSchema } from "./limits";

export const deviceSchema = z.enum(["desktop", "tablet", "phone"]);
export type Device = z.infer<typeof deviceSchema>;

/** The tools that a persona can be denied. Without look, report_finding and finish it could not do its job. */
export const deniableToolSchema = z.enum([
  "visit",
  "click",
  "fill",
  "type",
  "select",
  "press",
  "hover",
  "drag",
  "scroll",
  "back",
  "tabs",
  "upload",
  "find",
  "read",
  "console",
  "network",
  "check_accessibility",
]);

function isKnownToIntl(
  options: (value: string) => ConstructorParameters<typeof Intl.DateTimeFormat>,
): (value: string) => boolean {
  return (value) => {
    try {
      return Boolean(new Intl.DateTimeFormat(...options(value)));
    } catch {
      return false;
    }
  };
}

function percent(max: number): z.ZodDefault<z.ZodInt> {
  const message = `Give a percentage from 100 to ${max}.`;
  return z.int(message).min(100, message).max(max, message).default(100);
}

/** What the browser enforces, whatever the persona's prompt says. */
export const traitsSchema = z.strictObject({
  device: deviceSchema.default("desktop"),
  /** A keyboard user has no pointer. A screen-reader user has none either, and gets no pixels. */
  input: z.enum(["pointer", "keyboard", "screen_reader"]).default("pointer"),
  zoom: percent(400),
  textSize: percent(300),
  locale: requiredText(35)
    .refine(
      isKnownToIntl((locale) => [locale]),
      "Give a language tag such as de-DE.",
    )
    .default("en-US"),
  timeZone: requiredText(60)
    .refine(
      isKnownToIntl((timeZone) => ["en", { timeZone }]),
      "Give a time zone such as Europe/Berlin.",
    )
    .default("UTC"),
  colorScheme: z.enum(["light", "dark"]).default("light"),
  network: z.enum(["fast", "slow"]).default("fast"),
});
export type Traits = z.infer<typeof traitsSchema>;

export const scenarioSchema = z
  .strictObject({ slug: slugSchema, goal: requiredText(4000).optional(), script: requiredText(20_000).optional() })
  .refine((scenario) => (scenario.goal === undefined) !== (scenario.script === undefined), {
    path: ["goal"],
    message: "Give a goal or a script, and only one of them.",
  });
export type Scenario = z.infer<typeof scenarioSchema>;

export const personaSchema = z.strictObject({
  slug: slugSchema,
  prompt: requiredText(8000),
  ...traitsSchema.shape,
  /** The role of the target's account that it is signed in with. Without one it is a visitor. */
  role: slugSchema.optional(),
  deniedTools: z.array(deniableToolSchema).max(20).default([]),
  /** Grants the evaluate tool, which runs the model's own code in the page. */
  evaluate: z.boolean().default(false),
  limits: limitsSchema.default({}),
  scenarios: z.array(scenarioSchema).min(1, "Add at least one scenario.").max(50).superRefine(uniqueBy("slug")),
});
export type Persona = z.infer<typeof personaSchema>;

export const castSchema = z.strictObject({
  slug: slugSchema,
  personas: z.array(personaSchema).min(1, "Add at least one persona.").max(50).superRefine(uniqueBy("slug")),
});
export type Cast = z.infer<typeof castSchema>;
export type CastInput = z.input<typeof castSchema>;
