import type { HonoRequest } from "hono";
import { html } from "hono/html";
import type { z } from "zod";
import type { Html } from "./parts";

/** What was typed and what is wrong with it, by field name. */
export interface Form {
  typed: Record<string, string>;
  errors: Record<string, string>;
}

export const emptyForm: Form = { typed: {}, errors: {} };

/** `data` is set when the form is valid. */
export async function readForm<Data>(request: HonoRequest, schema: z.ZodType<Data>): Promise<Form & { data?: Data }> {
  const typed = Object.fromEntries(new URLSearchParams(await request.text()));
  const { data, error } = schema.safeParse(typed);
  const errors = Object.fromEntries((error?.issues ?? []).map(({ path, message }) => [path[0], message]));
  return { typed, errors, data };
}

interface Field {
  name: string;
  label: string;
  type?: "text" | "email" | "password" | "number" | "textarea";
  autocomplete?: string;
}

export function field(form: Form, { name, label, type = "text", autocomplete = "off" }: Field): Html {
  const error = form.errors[name];
  const value = type === "password" ? "" : form.typed[name];
  const invalid = error && html`aria-invalid="true" aria-describedby="${name}-error"`;
  const attributes = html`id="${name}" name="${name}" autocomplete="${autocomplete}" required ${invalid}`;
  return html`<div class="field">
    <label for="${name}">${label}</label>
    ${
      type === "textarea"
        ? html`<textarea ${attributes} rows="5">${value}</textarea>`
        : html`<input ${attributes} type="${type}" value="${value}">`
    }
    ${error && html`<p class="error" id="${name}-error" role="alert">${error}</p>`}
  </div>`;
}

export const emailField: Field = { name: "email", label: "Email", type: "email", autocomplete: "email" };
export const emailProblem = "Enter an email address such as name@example.com.";
