"use client";

import type { ReactNode } from "react";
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

export function RoleField(): ReactNode {
  const role: Role = useWatch({ name: "role" });
  return (
    <Field name="role" label="Role" hint={ROLES[role]} className="w-44">
      <Select>
        {roleSchema.options.map((option) => (
          <option key={option} value={option}>
            {sentenceCase(option)}
          </option>
        ))}
      </Select>
    </Field>
  );
}
