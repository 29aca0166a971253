"use client";

import { Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { Button } from "@/components/ui/button";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { Input, Textarea } from "@/components/ui/inputs";
import { DEFAULT_LIMITS, type Limits, limitsSchema } from "@/lib/domain/limits";
import { ScenarioRows } from "./scenario-rows";
import { TraitFields } from "./trait-fields";

const LIMIT_LABELS: Record<keyof Limits, string> = {
  steps: "Steps",
  tokens: "Tokens",
  seconds: "Seconds",
  pages: "Explorer pages",
};

type PersonaCardProps = { index: number; hasLimits: boolean; onRemove?: () => void };

export function PersonaCard({ index, hasLimits, onRemove }: PersonaCardProps): ReactNode {
  const name = `personas.${index}` as const;
  return (
    <fieldset aria-label={`Persona ${index + 1}`} className="card min-w-0 overflow-hidden">
      <div className="space-y-4 p-4">
        <div className="flex gap-3">
          <Field name={`${name}.slug`} label="Persona slug" className="flex-1">
            <Input placeholder="first-time-visitor" />
          </Field>
          {onRemove && (
            <Button
              variant="ghost"
              size="icon"
              className="mt-6"
              icon={<Trash2 />}
              aria-label={`Remove persona ${index + 1}`}
              onClick={onRemove}
            />
          )}
        </div>
        <Field name={`${name}.prompt`} label="Prompt" hint="Who they are, what they know, and what makes them give up.">
          <Textarea placeholder="You have never used this site. You are in a hurry, skim every page, and distrust anything that looks broken." />
        </Field>
        <div className="space-y-1">
          <TraitFields name={name} />
          <Disclosure summary="Limits for each run" open={hasLimits}>
            <div className="grid grid-cols-2 gap-3 sm:grid-cols-4">
              {limitsSchema.keyof().options.map((limit) => (
                <Field key={limit} name={`${name}.limits.${limit}`} label={LIMIT_LABELS[limit]}>
                  <Input type="number" placeholder={String(DEFAULT_LIMITS[limit])} />
                </Field>
              ))}
            </div>
          </Disclosure>
        </div>
      </div>
      <ScenarioRows persona={index} />
    </fieldset>
  );
}
