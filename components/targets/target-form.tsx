"use client";

import { type ReactNode, useState } from "react";
import { useFieldArray, useForm } from "react-hook-form";
import { createTargetAction, updateTargetAction } from "@/app/(app)/targets/actions";
import { unwrap } from "@/components/data/unwrap";
import { useSaved } from "@/components/editable/use-saved";
import { useCan } from "@/components/shell/can";
import { Field } from "@/components/ui/field";
import { Form } from "@/components/ui/form";
import { FormCard, SaveBar } from "@/components/ui/form-card";
import { Input, Textarea } from "@/components/ui/inputs";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/page";
import { SwitchField } from "@/components/ui/switch-field";
import { baseUrlSchema } from "@/lib/domain/address";
import type { RunEvent } from "@/lib/domain/record";
import { holdsCredentials } from "@/lib/domain/target";
import type { TargetView } from "@/lib/domain/views/target";
import { AddressField } from "./address-field";
import { AdminOnly } from "./admin-only";
import { AdvancedFields } from "./advanced-fields";
import { AllowRows } from "./allow-rows";
import { ConnectionCheck } from "./connection-check";
import { CredentialSections } from "./credential-sections";
import { NEW_TARGET, type TargetValues, toExceptionRow, toTargetInput, toTargetValues } from "./target-values";

export function TargetForm({ target }: { target?: TargetView }): ReactNode {
  // The version that these values came from, whatever the page loads later.
  const [opened] = useState(target && { currentSlug: target.slug, expectedVersion: target.version });
  const form = useForm<TargetValues>({ defaultValues: target ? toTargetValues(target) : NEW_TARGET });
  const hosts = useFieldArray({ control: form.control, name: "allow" });
  const exceptions = useFieldArray({ control: form.control, name: "writeExceptions" });
  const onSaved = useSaved("/targets");
  const mayBind = useCan("target.bind_secrets");
  const isBound = target !== undefined && holdsCredentials(target);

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
      {isBound && !mayBind && (
        <Notice>
          This target has secrets or a sign-in, so only an admin can change them, its slug, its base URL or its allow
          list.
        </Notice>
      )}
      <FormCard>
        <AdminOnly when={isBound} className="grid gap-4 sm:grid-cols-[13rem_1fr]">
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
        </AdminOnly>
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
          <AdminOnly when={isBound}>
            <AllowRows rows={hosts} />
          </AdminOnly>
        </FormCard>
      </Section>
      <CredentialSections target={target} />
      <AdvancedFields exceptions={exceptions} />
      <FormCard>
        <ConnectionCheck onAllow={allow} />
      </FormCard>
      <SaveBar label={target ? "Save target" : "Create target"} cancelHref="/targets" />
    </Form>
  );
}
