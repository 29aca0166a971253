"use client";

import { clsx } from "clsx";
import { cloneElement, type ReactElement, type ReactNode, useId } from "react";
import { type FieldError, get, type RegisterOptions, useFormContext, useFormState } from "react-hook-form";

function useErrorMessage(name: string): string | undefined {
  const error: FieldError | undefined = get(useFormState({ name }).errors, name);
  return error?.message;
}

type FieldProps = {
  /** The path of the value, which is also its key in the server's `fields`. */
  name: string;
  label: string;
  /** For rows of a list, where the label would repeat. */
  hideLabel?: boolean;
  hint?: ReactNode;
  options?: RegisterOptions;
  className?: string;
  children: ReactElement<Record<string, unknown>>;
};

/** Binds one control to the surrounding form, with its label, hint and error. */
export function Field({ name, label, hideLabel, hint, options, className, children }: FieldProps): ReactNode {
  const id = useId();
  const { register, formState } = useFormContext();
  const error = useErrorMessage(name);
  const note = error ?? hint;
  return (
    <div className={clsx("min-w-0", className)}>
      <label htmlFor={id} className={hideLabel ? "sr-only" : "mb-1 block font-medium"}>
        {label}
      </label>
      {cloneElement(children, {
        ...register(name, options),
        id,
        defaultValue: get(formState.defaultValues, name),
        "aria-invalid": Boolean(error),
        "aria-describedby": note ? `${id}-note` : undefined,
      })}
      {note && (
        <p id={`${id}-note`} className={clsx("wrap-anywhere mt-1 text-xs", error ? "text-danger" : "text-muted")}>
          {note}
        </p>
      )}
    </div>
  );
}
