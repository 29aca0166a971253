"use client";

import type { ComponentProps, ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/inputs";
import { envNamesIn } from "@/lib/domain/tokens";
import { SecretBadge } from "./secret-states";

type TokenFieldProps = Omit<ComponentProps<typeof Field>, "children"> & { placeholder: string };

/** Says whether a worker has a value for the token that is typed. */
export function TokenField({ placeholder, hint, ...field }: TokenFieldProps): ReactNode {
  const typed: string | undefined = useWatch({ name: field.name });
  const badges = envNamesIn(typed ?? "").map((name) => <SecretBadge key={name} name={name} />);
  return (
    <Field {...field} hint={badges.length > 0 ? <span className="flex gap-1">{badges}</span> : hint}>
      <Input placeholder={placeholder} />
    </Field>
  );
}
