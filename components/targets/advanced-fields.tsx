"use client";

import type { ReactNode } from "react";
import type { UseFieldArrayReturn } from "react-hook-form";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { FormCard } from "@/components/ui/form-card";
import { Textarea } from "@/components/ui/inputs";
import { SwitchField } from "@/components/ui/switch-field";
import { ExceptionRows } from "./exception-rows";
import type { TargetValues } from "./target-values";

type AdvancedFieldsProps = { exceptions: UseFieldArrayReturn<TargetValues, "writeExceptions"> };

export function AdvancedFields({ exceptions }: AdvancedFieldsProps): ReactNode {
  return (
    <Disclosure summary="Advanced: exceptions, paths and personal data" open={exceptions.fields.length > 0}>
      <FormCard>
        <ExceptionRows rows={exceptions} />
        <Field name="neverOpen" label="Paths never opened" hint="One a line. * stands for any characters.">
          <Textarea spellCheck={false} className="font-mono" placeholder={"/sign-out\n/admin/delete-*"} />
        </Field>
        <hr />
        <SwitchField
          name="personalData.hide"
          label="Hide personal data from the provider"
          whenOn="Card numbers, IBANs, email addresses and phone numbers become placeholders in text and screenshots."
          whenOff="The provider sees pages as they are. Use this only where the data is made up."
        />
        <div className="grid gap-4 sm:grid-cols-2">
          <Field name="personalData.patterns" label="Patterns to hide" hint="Regular expressions (RE2), one a line.">
            <Textarea spellCheck={false} className="font-mono" placeholder="CUST-\d{6}" />
          </Field>
          <Field name="personalData.selectors" label="Elements to hide" hint="CSS selectors, one a line.">
            <Textarea spellCheck={false} className="font-mono" placeholder=".customer-name" />
          </Field>
        </div>
      </FormCard>
    </Disclosure>
  );
}
