"use client";

import { Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useFieldArray } from "react-hook-form";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input, Textarea } from "@/components/ui/inputs";
import type { CastValues } from "./cast-values";

export function ScenarioRows({ persona }: { persona: number }): ReactNode {
  const name = `personas.${persona}.scenarios` as const;
  const rows = useFieldArray<CastValues, typeof name>({ name });
  return (
    <div className="space-y-3 border-t bg-canvas p-4">
      {rows.fields.map((row, index) => (
        <fieldset key={row.id} aria-label={`Scenario ${index + 1}`} className="flex gap-2">
          <div className="grid min-w-0 flex-1 gap-3 sm:grid-cols-[11rem_1fr]">
            <Field name={`${name}.${index}.slug`} label="Scenario slug">
              <Input placeholder="first-order" />
            </Field>
            {row.script === undefined ? (
              <Field name={`${name}.${index}.goal`} label="Goal">
                <Textarea placeholder="Find a gift under $30 and get as far as paying for it." />
              </Field>
            ) : (
              <Field name={`${name}.${index}.script`} label="Script">
                <Textarea spellCheck={false} className="font-mono" />
              </Field>
            )}
          </div>
          {rows.fields.length > 1 && (
            <Button
              variant="ghost"
              size="icon"
              className="mt-6"
              icon={<X />}
              aria-label={`Remove scenario ${index + 1}`}
              onClick={() => rows.remove(index)}
            />
          )}
        </fieldset>
      ))}
      <Button icon={<Plus />} onClick={() => rows.append({ slug: "", goal: "" })}>
        Add scenario
      </Button>
    </div>
  );
}
