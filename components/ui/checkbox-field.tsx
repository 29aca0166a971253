"use client";

import { type ComponentProps, type ReactNode, useId } from "react";
import { useController } from "react-hook-form";

export function Checkbox(props: ComponentProps<"input">): ReactNode {
  return <input type="checkbox" className="size-4 shrink-0 accent-accent-solid" {...props} />;
}

type GrantFieldProps = { name: string; label: string; warning: string };

/** For a setting that is safe while off. Its warning can be read before it is turned on. */
export function GrantField({ name, label, warning }: GrantFieldProps): ReactNode {
  const id = useId();
  const { field } = useController({ name });
  return (
    <div>
      <label htmlFor={id} className="flex min-h-6 w-fit items-center gap-2 font-medium">
        <Checkbox id={id} checked={field.value} onChange={field.onChange} aria-describedby={`${id}-note`} />
        {label}
      </label>
      <p id={`${id}-note`} className={field.value ? "pl-6 text-warning text-xs" : "pl-6 text-muted text-xs"}>
        {warning}
      </p>
    </div>
  );
}
