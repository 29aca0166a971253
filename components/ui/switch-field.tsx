"use client";

import { Switch } from "radix-ui";
import { type ReactNode, useId } from "react";
import { useController } from "react-hook-form";

type SwitchFieldProps = { name: string; label: string; whenOn: string; whenOff: string };

export function SwitchField({ name, label, whenOn, whenOff }: SwitchFieldProps): ReactNode {
  const id = useId();
  const { field } = useController({ name });
  return (
    <div className="flex gap-3">
      <Switch.Root
        id={id}
        checked={field.value}
        onCheckedChange={field.onChange}
        aria-describedby={`${id}-note`}
        className="h-5 w-9 shrink-0 rounded-full bg-muted/70 p-0.5 data-[state=checked]:bg-accent-solid"
      >
        <Switch.Thumb className="block size-4 rounded-full bg-white shadow-sm transition-transform data-[state=checked]:translate-x-4" />
      </Switch.Root>
      <div>
        <label htmlFor={id} className="font-medium">
          {label}
        </label>
        <p id={`${id}-note`} className={field.value ? "text-muted text-xs" : "text-warning text-xs"}>
          {field.value ? whenOn : whenOff}
        </p>
      </div>
    </div>
  );
}
