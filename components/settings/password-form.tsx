"use client";

import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { toast } from "sonner";
import { changePasswordAction } from "@/app/(app)/account/actions";
import { unwrap } from "@/components/data/unwrap";
import { Field } from "@/components/ui/field";
import { Form, FormFailure, Submit } from "@/components/ui/form";
import { Input } from "@/components/ui/inputs";
import { MIN_PASSWORD_LENGTH } from "@/lib/domain/settings";

export type PasswordChange = { currentPassword: string; newPassword: string };

export function PasswordForm(): ReactNode {
  const form = useForm<PasswordChange>({ defaultValues: { currentPassword: "", newPassword: "" } });

  async function change(values: PasswordChange): Promise<void> {
    await unwrap(changePasswordAction(values));
    form.reset();
    toast.success("Password changed");
  }

  return (
    <Form form={form} onSubmit={change} className="card space-y-4 p-4">
      <div className="grid gap-4 sm:grid-cols-2">
        <Field name="currentPassword" label="Current password">
          <Input type="password" autoComplete="current-password" />
        </Field>
        <Field name="newPassword" label="New password" hint={`At least ${MIN_PASSWORD_LENGTH} characters.`}>
          <Input type="password" autoComplete="new-password" />
        </Field>
      </div>
      <FormFailure />
      <Submit>Change password</Submit>
    </Form>
  );
}
