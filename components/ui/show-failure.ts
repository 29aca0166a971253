import type { FieldValues, Path, UseFormReturn } from "react-hook-form";
import { type FieldErrors, messageOf, WalkonError } from "@/lib/domain/errors";

type Placed = { beside: FieldErrors; elsewhere: string[] };

/** Sorts the server's messages by the control that holds each value. One control can hold a list. */
export function placeErrors(fields: FieldErrors, controls: string[]): Placed {
  const placed: Placed = { beside: {}, elsewhere: [] };
  for (const [path, message] of Object.entries(fields)) {
    const [, list = "", index] = /^(.*)\.(\d+)$/.exec(path) ?? [];
    if (controls.includes(path)) placed.beside[path] = message;
    else if (controls.includes(list)) placed.beside[list] = `Entry ${Number(index) + 1}: ${message}`;
    else placed.elsewhere.push(path ? `${path}: ${message}` : message);
  }
  return placed;
}

/** Shows each message beside its field, focuses the first, and leaves the rest for `FormFailure`. */
export function showFailure<Values extends FieldValues>(
  form: UseFormReturn<Values>,
  element: HTMLFormElement,
  error: unknown,
): void {
  const controls = [...element.querySelectorAll<HTMLInputElement>("[name]")];
  const fields = (error instanceof WalkonError && error.fields) || { "": messageOf(error) };
  const { beside, elsewhere } = placeErrors(
    fields,
    controls.map(({ name }) => name),
  );
  for (const [name, message] of Object.entries(beside)) form.setError(name as Path<Values>, { message });
  if (elsewhere.length > 0) form.setError("root", { message: elsewhere.join(" ") });

  const invalid = controls.filter(({ name }) => name in beside);
  for (const control of invalid) control.closest("details")?.setAttribute("open", "");
  invalid[0]?.focus();
}
