"use client";

import { Plus } from "lucide-react";
import { type ReactNode, useState } from "react";
import { useFieldArray, useForm } from "react-hook-form";
import { createCastAction, updateCastAction } from "@/app/(app)/casts/actions";
import { unwrap } from "@/components/data/unwrap";
import { useSaved } from "@/components/editable/use-saved";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { FormCard, SaveBar } from "@/components/ui/form-card";
import { Input } from "@/components/ui/inputs";
import { Section } from "@/components/ui/page";
import type { CastView } from "@/lib/domain/views/cast";
import { type CastValues, NEW_PERSONA, toPersonaInput, toPersonaValues, withCopyOf } from "./cast-values";
import { LibraryPicker } from "./library-picker";
import { PersonaCard } from "./persona-card";

export function CastForm({ cast }: { cast?: CastView }): ReactNode {
  // The version that these values came from, whatever the page loads later.
  const [opened] = useState(cast && { currentSlug: cast.slug, expectedVersion: cast.version });
  const form = useForm<CastValues>({
    defaultValues: { slug: cast?.slug ?? "", personas: cast?.personas.map(toPersonaValues) ?? [NEW_PERSONA] },
  });
  const personas = useFieldArray({ control: form.control, name: "personas" });
  const onSaved = useSaved("/casts");

  async function save(values: CastValues): Promise<void> {
    const input = { ...values, personas: values.personas.map(toPersonaInput) };
    onSaved(await unwrap(opened ? updateCastAction({ ...input, ...opened }) : createCastAction(input)));
  }

  return (
    <Form form={form} onSubmit={save} className="space-y-6">
      <FormCard>
        <Field name="slug" label="Slug" hint="Its name here and in the API.">
          <Input placeholder="shoppers" />
        </Field>
      </FormCard>
      <Section title="Personas" description="Each scenario of each persona is one run.">
        {personas.fields.map((persona, index) => (
          <PersonaCard
            key={persona.id}
            index={index}
            hasLimits={Object.values(persona.limits).some(Boolean)}
            onRemove={personas.fields.length > 1 ? () => personas.remove(index) : undefined}
          />
        ))}
        <div className="flex flex-wrap gap-2">
          <Button icon={<Plus />} onClick={() => personas.append(NEW_PERSONA)}>
            Add persona
          </Button>
          <LibraryPicker onPick={(persona) => personas.replace(withCopyOf(persona, form.getValues("personas")))} />
        </div>
      </Section>
      <SaveBar label={cast ? "Save cast" : "Create cast"} cancelHref="/casts" />
    </Form>
  );
}
