"use client";

import type { ReactNode } from "react";
import { Disclosure } from "@/components/ui/disclosure";
import { Field } from "@/components/ui/field";
import { FormCard } from "@/components/ui/form-card";
import { Input } from "@/components/ui/inputs";
import type { SignIn } from "@/lib/domain/sign-in";
import { AccountRows } from "./account-rows";
import { HeaderRows } from "./header-rows";
import { TokenField } from "./token-field";

const SELECTORS: Record<keyof SignIn["selectors"], { label: string; example: string }> = {
  start: { label: "Selector that opens the form", example: "a.sign-in" },
  username: { label: "User name selector", example: "#email" },
  password: { label: "Password selector", example: "#password" },
  code: { label: "One-time-code selector", example: "#code" },
  submit: { label: "Submit selector", example: "button.submit" },
};

function FormOverrides(): ReactNode {
  return (
    <div className="space-y-3 pb-3">
      <Field name="signIn.successText" label="Success text" hint="Text that shows only once signed in.">
        <Input placeholder="Sign out" />
      </Field>
      <p className="text-muted text-xs">Give a CSS selector only for what Walkon does not find by itself.</p>
      <div className="grid gap-3 sm:grid-cols-3">
        {Object.entries(SELECTORS).map(([part, { label, example }]) => (
          <Field key={part} name={`signIn.selectors.${part}`} label={label}>
            <Input className="font-mono" placeholder={example} />
          </Field>
        ))}
      </div>
    </div>
  );
}

function RequestCredentials(): ReactNode {
  return (
    <div className="space-y-3">
      <p className="text-muted text-xs">For a protected preview. These go to the base URL’s origin and nowhere else.</p>
      <div className="grid gap-3 sm:grid-cols-2">
        <TokenField name="signIn.basicAuth.username" label="Basic auth user" placeholder="preview" />
        <TokenField name="signIn.basicAuth.password" label="Basic auth token" placeholder="{env:PREVIEW_PASSWORD}" />
      </div>
      <HeaderRows />
    </div>
  );
}

export function SignInFields({ saved }: { saved?: SignIn }): ReactNode {
  return (
    <FormCard>
      <Field
        name="signIn.page"
        label="Sign-in page"
        hint="A path or an address. For single sign-on, also put the provider’s host on the allow list as Sign-in."
      >
        <Input inputMode="url" placeholder="/login" />
      </Field>
      <AccountRows />
      <hr />
      <div className="space-y-2">
        <Disclosure
          summary="Success text and selectors"
          open={Boolean(saved?.successText) || Object.keys(saved?.selectors ?? {}).length > 0}
        >
          <FormOverrides />
        </Disclosure>
        <Disclosure summary="Basic auth and headers" open={Boolean(saved?.basicAuth ?? saved?.headers.length)}>
          <RequestCredentials />
        </Disclosure>
      </div>
    </FormCard>
  );
}
