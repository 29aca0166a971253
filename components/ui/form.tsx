"use client";

import { clsx } from "clsx";
import { type ComponentProps, type ReactNode, useRef, useSyncExternalStore } from "react";
import { type FieldValues, FormProvider, type UseFormReturn, useFormState } from "react-hook-form";
import { Button } from "./button";
import { Notice } from "./notice";
import { showFailure } from "./show-failure";

const neverChanges = (): (() => void) => () => {};

type FormProps<Values extends FieldValues> = {
  form: UseFormReturn<Values>;
  /** The server validates: what this throws is shown beside the fields that it names. */
  onSubmit: (values: Values) => Promise<void>;
  className?: string;
  children: ReactNode;
};

export function Form<Values extends FieldValues>({
  form,
  onSubmit,
  className,
  children,
}: FormProps<Values>): ReactNode {
  const element = useRef<HTMLFormElement>(null);
  // What is typed before the page's script has run would be overwritten by the form's defaults.
  const hydrated = useSyncExternalStore(
    neverChanges,
    () => true,
    () => false,
  );

  async function submit(values: Values): Promise<void> {
    try {
      await onSubmit(values);
    } catch (error) {
      if (element.current) showFailure(form, element.current, error);
    }
  }

  return (
    <FormProvider {...form}>
      <form ref={element} noValidate onSubmit={form.handleSubmit(submit)}>
        <fieldset disabled={!hydrated} className={clsx("min-w-0", className ?? "space-y-4")}>
          {children}
        </fieldset>
      </form>
    </FormProvider>
  );
}

/** The part of a failure that belongs to no field. */
export function FormFailure(): ReactNode {
  const message = useFormState().errors.root?.message;
  return message && <Notice tone="danger">{message}</Notice>;
}

type SubmitProps = ComponentProps<typeof Button> & {
  /** Success leads to another page, and until that shows a second click must not submit again. */
  leavesPage?: boolean;
};

export function Submit({ leavesPage, ...props }: SubmitProps): ReactNode {
  const { isSubmitting, isSubmitSuccessful } = useFormState();
  return (
    <Button type="submit" variant="primary" busy={isSubmitting || (leavesPage && isSubmitSuccessful)} {...props} />
  );
}
