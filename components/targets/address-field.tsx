"use client";

import type { ComponentProps, ReactNode } from "react";
import { useWatch } from "react-hook-form";
import type { z } from "zod";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/inputs";

type AddressFieldProps = Omit<ComponentProps<typeof Field>, "children"> & {
  schema: z.ZodType<string, string>;
  placeholder: string;
};

/** Says how a pasted address is understood, whenever that differs from what was typed. */
export function AddressField({ schema, placeholder, hint, ...field }: AddressFieldProps): ReactNode {
  const typed: string = useWatch({ name: field.name });
  const understood = schema.safeParse(typed).data;
  const reading = understood && understood !== typed && (
    <>
      Understood as <span className="font-mono text-ink">{understood}</span>
    </>
  );
  return (
    <Field {...field} hint={reading || hint}>
      <Input inputMode="url" placeholder={placeholder} />
    </Field>
  );
}
