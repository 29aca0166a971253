"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { createTokenAction } from "@/app/(app)/settings/actions";
import { unwrap } from "@/components/data/unwrap";
import { Field } from "@/components/ui/field";
import { Form, FormFailure, Submit } from "@/components/ui/form";
import { Input, Select } from "@/components/ui/inputs";
import { Section } from "@/components/ui/page";
import { Rows } from "@/components/ui/rows";
import { DEFAULT_TOKEN_DAYS, type NewToken, type TokenView } from "@/lib/domain/views/access";
import { RoleField } from "./role-field";
import { ShownOnce } from "./shown-once";
import { TokenRow } from "./token-row";

const LIFETIMES_IN_DAYS = [7, 30, DEFAULT_TOKEN_DAYS, 365];

type TokenValues = Pick<TokenView, "name" | "role"> & { expiresInDays: number | null };

export function TokensSection({ tokens }: { tokens: TokenView[] }): ReactNode {
  const router = useRouter();
  const [created, setCreated] = useState<NewToken>();
  const form = useForm<TokenValues>({
    defaultValues: { name: "", role: "operator", expiresInDays: DEFAULT_TOKEN_DAYS },
  });

  async function create(values: TokenValues): Promise<void> {
    setCreated(await unwrap(createTokenAction(values)));
    form.resetField("name");
    router.refresh();
  }

  return (
    <Section title="API tokens" description="For CI and scripts. No token can decide a high-severity finding.">
      <Form form={form} onSubmit={create} className="card space-y-3 p-4">
        <div className="flex flex-wrap gap-3">
          <Field name="name" label="Name" className="flex-1 basis-56">
            <Input placeholder="Nightly CI" />
          </Field>
          <Field
            name="expiresInDays"
            label="Expires"
            className="w-32"
            options={{ setValueAs: (days) => Number(days) || null }}
          >
            <Select>
              {LIFETIMES_IN_DAYS.map((days) => (
                <option key={days} value={days}>
                  In {days} days
                </option>
              ))}
              <option value="">Never</option>
            </Select>
          </Field>
          <RoleField />
          <Submit variant="secondary" className="w-28 sm:mt-6">
            Create token
          </Submit>
        </div>
        <FormFailure />
        {created && (
          <ShownOnce label="New token" value={created.token} advice="Send it as Authorization: Bearer <token>." />
        )}
      </Form>
      <Rows>
        {tokens.length === 0 && <li className="p-3.5 text-muted">No tokens yet.</li>}
        {tokens.map((token) => (
          <TokenRow key={token.id} token={token} />
        ))}
      </Rows>
    </Section>
  );
}
