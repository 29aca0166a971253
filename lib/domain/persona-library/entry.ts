import type { z } from "zod";
import { type Persona, personaSchema } from "../cast";

export interface LibraryEntry {
  title: string;
  /** One line for the picker: who it is, and what the browser enforces. */
  summary: string;
  persona: Persona;
}

export function entry(title: string, summary: string, persona: z.input<typeof personaSchema>): LibraryEntry {
  return { title, summary, persona: personaSchema.parse(persona) };
}
