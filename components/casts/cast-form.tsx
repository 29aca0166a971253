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
import type { Cast, Persona } from "@/lib/domain/cast";
import type { CastView } from "@/lib/domain/views/cast";
import { PersonaCard } from "./persona-card";

const NEW_PERSONA: Persona = {
  slug: "",
  prompt: "",
  device: "desktop",
  limits: {},
  scenarios: [{ slug: "", goal: "" }],
};

export function CastForm({ cast }: { cast?: CastView }): ReactNode {
  // The version that these values came from, whatever the page loads later.
  const [opened] = useState(cast && { currentSlug: cast.slug, expectedVersion: cast.version });
  const form = useForm<Cast>({ defaultValues: { slug: cast?.slug ?? "", personas: cast?.personas ?? [NEW_PERSONA] } });
  const personas = useFieldArray({ control: form.control, name: "personas" });
  const onSaved = useSaved("/casts");

  async function save(values: Cast): Promise<void> {
    onSaved(await unwrap(opened ? updateCastAction({ ...values, ...opened }) : createCastAction(values)));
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
        <Button icon={<Plus />} onClick={() => personas.append(NEW_PERSONA)}>
          Add persona
        </Button>
      </Section>
      <SaveBar label={cast ? "Save cast" : "Create cast"} cancelHref="/casts" />
    </Form>
  );
}
