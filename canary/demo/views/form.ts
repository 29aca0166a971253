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
  type?: "text" | "email" | "password" | "number" | "tel" | "textarea";
  autocomplete?: string;
  optional?: boolean;
  hint?: string;
  /** Plants a defect: this text stands by the field, and nothing in the markup ties it there. */
  untied?: "hint" | "error" | false;
}

export function field(
  form: Form,
  { name, label, type = "text", autocomplete = "off", optional, hint, untied }: Field,
): Html {
  const error = form.errors[name];
  const value = type === "password" ? "" : form.typed[name];
  const isErrorTied = error && untied !== "error";
  const describedBy = [hint && untied !== "hint" && `${name}-hint`, isErrorTied && `${name}-error`]
    .filter(Boolean)
    .join(" ");
  const attributes = html`id="${name}" name="${name}" autocomplete="${autocomplete}" ${!optional && "required"}
    ${isErrorTied && html`aria-invalid="true"`} ${describedBy && html`aria-describedby="${describedBy}"`}`;
  return html`<div class="field">
    <label for="${name}">${label}</label>
    ${
      type === "textarea"
        ? html`<textarea ${attributes} rows="5">${value}</textarea>`
        : html`<input ${attributes} type="${type}" value="${value}">`
    }
    ${hint && html`<p class="hint" id="${name}-hint">${hint}</p>`}
    ${error && html`<p class="error" id="${name}-error" ${isErrorTied && html`role="alert"`}>${error}</p>`}
  </div>`;
}

export const emailField: Field = { name: "email", label: "Email", type: "email", autocomplete: "email" };
export const emailProblem = "Enter an email address such as name@example.com.";
