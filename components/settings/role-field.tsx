"use client";

import type { ComponentProps, ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/inputs";
import { sentenceCase } from "@/components/ui/wording";
import { type Role, roleSchema } from "@/lib/domain/permissions";

const ROLES: Record<Role, string> = {
  admin: "Does everything.",
  operator: "Sets up, runs and decides.",
  reviewer: "Decides on findings.",
  viewer: "Only reads.",
};

export function RoleSelect(props: ComponentProps<typeof Select>): ReactNode {
  return (
    <Select {...props}>
      {roleSchema.options.map((option) => (
        <option key={option} value={option}>
          {sentenceCase(option)}
        </option>
      ))}
    </Select>
  );
}

/** Stands in a row where others have a `RoleSelect`, and lines up with them. */
export function FixedRole({ value }: { value: Role }): ReactNode {
  return <span className="w-28 text-sm max-sm:order-first sm:px-2.75">{sentenceCase(value)}</span>;
}

export function RoleField(): ReactNode {
  const role: Role = useWatch({ name: "role" });
  return (
    <Field name="role" label="Role" hint={ROLES[role]} className="w-40">
      <RoleSelect />
    </Field>
  );
}
