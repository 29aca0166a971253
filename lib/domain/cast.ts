import { z } from "zod";
import { requiredText, slugSchema, uniqueBy } from "./fields";
import { limitsSchema } from "./limits";

export const deviceSchema = z.enum(["desktop", "tablet", "phone"]);
export type Device = z.infer<typeof deviceSchema>;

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
  device: deviceSchema.default("desktop"),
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
