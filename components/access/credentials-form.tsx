"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { unwrap } from "@/components/data/unwrap";
import { Field } from "@/components/ui/field";
import { Form, FormFailure, Submit } from "@/components/ui/form";
import { Input } from "@/components/ui/inputs";
import { MIN_PASSWORD_LENGTH } from "@/lib/domain/settings";
import type { ActionResult } from "@/lib/transport/action";

export type Credentials = { email: string; password: string };

type CredentialsFormProps = {
  action: (credentials: Credentials) => Promise<ActionResult<null>>;
  submitLabel: string;
  isNewPassword?: boolean;
  /** An invite names its own email. */
  fixedEmail?: string;
  next?: string;
};

export function CredentialsForm({
  action,
  submitLabel,
  isNewPassword,
  fixedEmail,
  next = "/",
}: CredentialsFormProps): ReactNode {
  const router = useRouter();
  const form = useForm<Credentials>({ defaultValues: { email: fixedEmail ?? "", password: "" } });

  async function submit(credentials: Credentials): Promise<void> {
    await unwrap(action(credentials));
    router.replace(next);
  }

  return (
    <Form form={form} onSubmit={submit}>
      <Field name="email" label="Email">
        <Input type="email" autoComplete="username" readOnly={fixedEmail !== undefined} />
      </Field>
      <Field name="password" label="Password" hint={isNewPassword && `At least ${MIN_PASSWORD_LENGTH} characters.`}>
        <Input type="password" autoComplete={isNewPassword ? "new-password" : "current-password"} />
      </Field>
      <FormFailure />
      <Submit leavesPage size="large" className="w-full">
        {submitLabel}
      </Submit>
    </Form>
  );
}
