import { expect, test } from "vitest";
import { personaSchema } from "@/lib/domain/cast";
import { PERSONA_LIBRARY } from "@/lib/domain/persona-library/library";
import { NEW_PERSONA, toPersonaInput, toPersonaValues, withCopyOf } from "./cast-values";
import { describeTraits } from "./trait-wording";

const required = { slug: "ann", prompt: "You shop.", scenarios: [{ slug: "buy", goal: "Buy." }] };
const ann = personaSchema.parse(required);

test("a new persona has the schema's defaults, and any persona passes through the form unchanged", () => {
  expect(personaSchema.parse(toPersonaInput({ ...NEW_PERSONA, ...required }))).toEqual(ann);
  for (const persona of [{ ...ann, limits: { steps: 5 } }, ...PERSONA_LIBRARY.map((entry) => entry.persona)]) {
    expect(personaSchema.parse(toPersonaInput(toPersonaValues(persona)))).toEqual(persona);
  }
});

test("a copy takes a free slug and the blank persona's place, and nothing typed is lost", () => {
  const slugs = (personas) => withCopyOf(ann, personas).map(({ slug }) => slug);
  expect(slugs([NEW_PERSONA])).toEqual(["ann"]);
  expect(slugs([{ ...NEW_PERSONA, role: "editor" }])).toEqual(["", "ann"]);
  expect(slugs(["Ann ", "ann-2"].map((slug) => ({ ...NEW_PERSONA, slug }))).at(-1)).toBe("ann-3");
});

test("a summary names the device and what is not a default", () => {
  expect(describeTraits(ann)).toEqual(["Desktop"]);
  const traits = { ...ann, input: "screen_reader", zoom: 200, locale: "de-DE", deniedTools: ["hover"], evaluate: true };
  expect(describeTraits(traits).join(", ")).toBe(
    "Desktop, Screen reader, 200% zoom, de-DE, 1 tool denied, May evaluate",
  );
});
