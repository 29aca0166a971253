"use client";

import type { ReactNode } from "react";
import { useWatch } from "react-hook-form";
import { GrantField } from "@/components/ui/checkbox-field";
import { Field } from "@/components/ui/field";
import { FormCard } from "@/components/ui/form-card";
import { Textarea } from "@/components/ui/inputs";
import { envToken, secretNameSchema } from "@/lib/domain/tokens";
import { SecretBadge } from "./secret-states";
import { lines, mayBeAValue, type TargetValues } from "./target-values";
import { WorkerFolder } from "./worker-folder";

function refuseValues(typed: string): string | true {
  const message =
    "Write each name in capitals, or as a token such as {env:till_code}. A value belongs in the worker’s .env.";
  return lines(typed).some(mayBeAValue) ? message : true;
}

function BoundTokens(): ReactNode {
  const typed = useWatch<TargetValues, "secrets">({ name: "secrets" });
  const named = lines(typed).filter((line) => !mayBeAValue(line));
  const names = [...new Set(named.flatMap((line) => secretNameSchema.safeParse(line).data ?? []))];
  if (names.length === 0) return null;
  return (
    <ul aria-label="Tokens for scenarios" className="divide-y rounded-lg border bg-canvas">
      {names.map((name) => (
        <li key={name} className="flex items-center justify-between gap-3 px-3 py-1.5">
          <code className="wrap-anywhere text-xs">{envToken(name)}</code>
          <SecretBadge name={name} />
        </li>
      ))}
    </ul>
  );
}

export function SecretFields(): ReactNode {
  return (
    <FormCard>
      <div className="grid gap-4 sm:grid-cols-2">
        <Field
          name="secrets"
          label="Secret names"
          options={{ validate: refuseValues }}
          hint="Names of variables, one a line, and never their values."
        >
          <Textarea spellCheck={false} className="font-mono" placeholder="TILL_CODE" />
        </Field>
        <Field
          name="secretHosts"
          label="Secret hosts"
          hint="Other allowed hosts where a secret may be typed or sent, one a line."
        >
          <Textarea spellCheck={false} className="font-mono" placeholder="api.example.com" />
        </Field>
      </div>
      <BoundTokens />
      <p className="text-muted text-xs">
        Files that a scenario uploads go in the worker’s <WorkerFolder under="fixtures" />
      </p>
      <hr />
      <GrantField
        name="sendScreenshots"
        label="Send screenshots with secrets covered"
        warning="With secrets or a sign-in, no model gets a screenshot unless this is on. Covering can miss a secret that the app draws as a picture."
      />
    </FormCard>
  );
}
