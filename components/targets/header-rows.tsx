"use client";

import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useFieldArray } from "react-hook-form";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input } from "@/components/ui/inputs";
import type { TargetValues } from "./target-values";
import { TokenField } from "./token-field";

export function HeaderRows(): ReactNode {
  const rows = useFieldArray<TargetValues, "signIn.headers">({ name: "signIn.headers" });
  return (
    <div className="space-y-2">
      <p className="font-medium">Headers</p>
      {rows.fields.map((row, index) => (
        <div key={row.id} className="grid grid-cols-[1fr_auto] gap-2 sm:grid-cols-[1fr_1fr_auto]">
          <Field
            name={`signIn.headers.${index}.name`}
            label={`Name of header ${index + 1}`}
            hideLabel
            className="max-sm:col-span-2"
          >
            <Input placeholder="x-vercel-protection-bypass" />
          </Field>
          <TokenField
            name={`signIn.headers.${index}.value`}
            label={`Token of header ${index + 1}`}
            hideLabel
            placeholder="{env:PREVIEW_BYPASS}"
          />
          <Button
            variant="ghost"
            size="icon"
            icon={<X />}
            aria-label={`Remove header ${index + 1}`}
            onClick={() => rows.remove(index)}
          />
        </div>
      ))}
      <Button icon={<Plus />} onClick={() => rows.append({ name: "", value: "" })}>
        Add header
      </Button>
    </div>
  );
}
