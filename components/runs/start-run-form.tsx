"use client";

import { Play } from "lucide-react";
import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useForm, useWatch } from "react-hook-form";
import { startBatchAction } from "@/app/(app)/runs/actions";
import { unwrap } from "@/components/data/unwrap";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { FormCard, SaveBar } from "@/components/ui/form-card";
import { Select } from "@/components/ui/inputs";
import { counted } from "@/components/ui/wording";
import type { BatchInput } from "@/lib/domain/batch";
import type { CastView } from "@/lib/domain/views/cast";
import type { TargetView } from "@/lib/domain/views/target";
import { DriverChoice } from "./driver-choice";
import { startedPath } from "./run-wording";

type StartRunFormProps = {
  targets: TargetView[];
  casts: CastView[];
  modelId: string | null;
  chosen: { target?: string; cast?: string };
};

function pick<Item extends { slug: string }>(items: Item[], slug: string | undefined): Item | undefined {
  return items.find((item) => item.slug === slug) ?? items[0];
}

function options(items: { slug: string }[]): ReactNode {
  return items.map(({ slug }) => <option key={slug}>{slug}</option>);
}

export function StartRunForm({ targets, casts, modelId, chosen }: StartRunFormProps): ReactNode {
  const router = useRouter();
  const form = useForm<BatchInput>({
    defaultValues: {
      target: pick(targets, chosen.target)?.slug,
      cast: pick(casts, chosen.cast)?.slug,
      driver: modelId ? "model" : "explorer",
    },
  });
  const values = useWatch({ control: form.control });
  const target = pick(targets, values.target);
  const cast = pick(casts, values.cast);

  if (!target || !cast) {
    const missing = target ? "cast" : "target";
    const create = (
      <ButtonLink href={`/${missing}s/new`} variant="primary">
        New {missing}
      </ButtonLink>
    );
    return (
      <EmptyState icon={<Play />} title={`Create a ${missing} first`} action={create}>
        A run needs a target, which is your app, and a cast of personas to use it.
      </EmptyState>
    );
  }

  async function start(input: BatchInput): Promise<void> {
    router.push(startedPath(await unwrap(startBatchAction(input))));
  }

  const runCount = cast.personas.flatMap((persona) => persona.scenarios).length;

  return (
    <Form form={form} onSubmit={start} className="space-y-6">
      <FormCard>
        <div className="grid gap-3 sm:grid-cols-2">
          <Field
            name="target"
            label="Target"
            hint={`${target.baseUrl} · ${target.readOnly ? "read-only" : "writes allowed"}`}
          >
            <Select>{options(targets)}</Select>
          </Field>
          <Field
            name="cast"
            label="Cast"
            hint={`${counted(cast.personas.length, "persona")} · ${counted(runCount, "scenario")}`}
          >
            <Select>{options(casts)}</Select>
          </Field>
        </div>
        <DriverChoice modelId={modelId} />
      </FormCard>
      <SaveBar label={`Start ${counted(runCount, "run")}`} cancelHref="/runs" />
    </Form>
  );
}
