"use client";

import { type ReactNode, useState } from "react";
import { useFieldArray, useForm } from "react-hook-form";
import { createTargetAction, updateTargetAction } from "@/app/(app)/targets/actions";
import { unwrap } from "@/components/data/unwrap";
import { useSaved } from "@/components/editable/use-saved";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { FormCard, SaveBar } from "@/components/ui/form-card";
import { Input, Textarea } from "@/components/ui/inputs";
import { Section } from "@/components/ui/page";
import { SwitchField } from "@/components/ui/switch-field";
import { baseUrlSchema } from "@/lib/domain/address";
import type { RunEvent } from "@/lib/domain/record";
import type { TargetView } from "@/lib/domain/views/target";
import { AddressField } from "./address-field";
import { AdvancedFields } from "./advanced-fields";
import { AllowRows } from "./allow-rows";
import { ConnectionCheck } from "./connection-check";
import { NEW_TARGET, type TargetValues, toExceptionRow, toTargetInput, toTargetValues } from "./target-values";

export function TargetForm({ target }: { target?: TargetView }): ReactNode {
  // The version that these values came from, whatever the page loads later.
  const [opened] = useState(target && { currentSlug: target.slug, expectedVersion: target.version });
  const form = useForm<TargetValues>({ defaultValues: target ? toTargetValues(target) : NEW_TARGET });
  const hosts = useFieldArray({ control: form.control, name: "allow" });
  const exceptions = useFieldArray({ control: form.control, name: "writeExceptions" });
  const onSaved = useSaved("/targets");

  async function save(values: TargetValues): Promise<void> {
    const input = toTargetInput(values);
    onSaved(await unwrap(opened ? updateTargetAction({ ...input, ...opened }) : createTargetAction(input)));
  }

  function allow({ allowHost, allowWrite }: RunEvent): void {
    if (allowWrite) exceptions.append(toExceptionRow(allowWrite), { shouldFocus: false });
    if (!allowHost) return;
    const listed = form.getValues("allow").findIndex(({ host }) => host === allowHost.host);
    if (listed === -1) hosts.append(allowHost, { shouldFocus: false });
    else if (allowHost.access === "visit") hosts.update(listed, allowHost);
  }

  return (
    <Form form={form} onSubmit={save} className="space-y-6">
      <FormCard>
        <div className="grid gap-4 sm:grid-cols-[13rem_1fr]">
          <Field name="slug" label="Slug" hint="Its name here and in the API.">
            <Input placeholder="shop-staging" />
          </Field>
          <AddressField
            name="baseUrl"
            label="Base URL"
            hint="Where every run starts."
            schema={baseUrlSchema}
            placeholder="localhost:3000"
          />
        </div>
        <SwitchField
          name="readOnly"
          label="Read-only"
          whenOn="Form posts and other writes are blocked, apart from the exceptions under Advanced."
          whenOff="Runs can submit forms, and change or delete data. Use a copy of the app that you can reset."
        />
        <Field name="notes" label="Notes" hint="Intended behaviour that personas should not report.">
          <Textarea placeholder="Payments are switched off on staging." />
        </Field>
      </FormCard>
      <Section
        title="Allow list"
        description="The browser reaches the base URL and these hosts. Everything else is blocked."
      >
        <FormCard>
          <AllowRows rows={hosts} />
          <hr />
          <ConnectionCheck onAllow={allow} />
        </FormCard>
      </Section>
      <AdvancedFields exceptions={exceptions} />
      <SaveBar label={target ? "Save target" : "Create target"} cancelHref="/targets" />
    </Form>
  );
}
