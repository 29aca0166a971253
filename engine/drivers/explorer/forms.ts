import { z } from "zod";
import { looksDestructive } from "@/engine/checks/addresses";
import { type Form, type FormField, formSchema } from "@/engine/checks/in-page/shapes";
import type { Run } from "@/engine/run/run";
import type { TakenStep } from "@/engine/run/taken-step";
import { foldNumbers } from "@/lib/domain/fingerprint";
import { type Round, valueFor } from "./form-values";
import type { Hands } from "./hands";

const MOST_FIELDS = 15;
/** Wrong passwords lock accounts, and a card may be charged. */
const NEVER_FILLED = /password|\bcc-|card.?(number|no)|\biban\b|\bcv[cv]\b|one-time-code/i;

type Found = { form: Form; on: TakenStep };

function isHarmless({ action, submit, fields }: Form): boolean {
  const isSensitive = fields.some(({ type, purpose, name }) => NEVER_FILLED.test(`${type} ${purpose} ${name}`));
  return !isSensitive && fields.length <= MOST_FIELDS && !looksDestructive(submit.name, action);
}

function roundsFor({ fields, isSearch }: Form): Round[] {
  const takes = (round: Round): boolean => fields.some((field) => valueFor(field, round) !== undefined);
  const hasBlanks = !isSearch && takes("sensible");
  return [...(hasBlanks ? ["empty" as const] : []), "sensible", ...(takes("edge") ? ["edge" as const] : [])];
}

/** Sends each form with sensible values, with edge values and empty. On a read-only target, only search forms. */
export class Forms {
  readonly #known = new Set<string>();
  readonly #waiting: Found[] = [];

  constructor(
    private readonly run: Run,
    private readonly hands: Hands,
  ) {}

  /** Notes the forms of the page that is open. */
  async note(on: TakenStep): Promise<void> {
    const { session, settings } = this.run;
    for (const form of await session.tab.measure("forms", z.array(formSchema)).catch(() => [])) {
      const key = foldNumbers([form.submit.name, ...form.fields.map(({ purpose }) => purpose)].join());
      if (this.#known.has(key) || !isHarmless(form) || (settings.target.readOnly && !form.isSearch)) continue;
      this.#known.add(key);
      this.#waiting.push({ form, on });
    }
  }

  async sendAll(): Promise<void> {
    for (const found of this.#waiting.splice(0)) await this.#send(found);
  }

  async #send({ form, on }: Found): Promise<void> {
    for (const round of roundsFor(form)) {
      if (!this.hands.canAfford(form.fields.length + 2)) break;
      await this.hands.returnTo(on);
      for (const field of form.fields) await this.#fill(field, round);
      await this.hands.activate(form.submit);
    }
  }

  async #fill(field: FormField, round: Round): Promise<void> {
    const text = valueFor(field, round);
    if (text !== undefined) await this.hands.use("fill", field, { text });
    else if (round === "empty" || !field.isEmpty || looksDestructive(field.name, field.option ?? "")) return;
    else if (field.option) await this.hands.use("select", field, { option: field.option });
    else if (field.type === "radio" || (field.type === "checkbox" && field.required)) await this.hands.activate(field);
  }
}
