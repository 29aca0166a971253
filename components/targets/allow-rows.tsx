"use client";

import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { type UseFieldArrayReturn, useWatch } from "react-hook-form";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Select } from "@/components/ui/inputs";
import { hostEntrySchema } from "@/lib/domain/address";
import { type Access, accessSchema } from "@/lib/domain/target";
import { AddressField } from "./address-field";
import type { TargetValues } from "./target-values";

const ACCESS: Record<Access, { label: string; meaning: string }> = {
  visit: { label: "Visit", meaning: "Personas may open its pages." },
  load: { label: "Load", meaning: "Serves scripts, fonts and images only." },
  sign_in: { label: "Sign-in", meaning: "Open only while signing in." },
};

export function AllowRows({ rows }: { rows: UseFieldArrayReturn<TargetValues, "allow"> }): ReactNode {
  const entries = useWatch<TargetValues, "allow">({ name: "allow" });
  return (
    <div className="space-y-3">
      {rows.fields.map((row, index) => (
        <div key={row.id} className="grid grid-cols-[1fr_auto] gap-2 sm:grid-cols-[1fr_15rem_auto]">
          <AddressField
            name={`allow.${index}.host`}
            label={`Host ${index + 1}`}
            hideLabel
            schema={hostEntrySchema}
            placeholder="cdn.example.com, host:port or *.example.com"
            className="max-sm:col-span-2"
          />
          <Field
            name={`allow.${index}.access`}
            label={`Access to host ${index + 1}`}
            hideLabel
            hint={ACCESS[entries[index]?.access ?? row.access].meaning}
          >
            <Select>
              {accessSchema.options.map((access) => (
                <option key={access} value={access}>
                  {ACCESS[access].label}
                </option>
              ))}
            </Select>
          </Field>
          <Button
            variant="ghost"
            size="icon"
            icon={<X />}
            aria-label={`Remove host ${index + 1}`}
            onClick={() => rows.remove(index)}
          />
        </div>
      ))}
      <Button icon={<Plus />} onClick={() => rows.append({ host: "", access: "load" })}>
        Add host
      </Button>
    </div>
  );
}
