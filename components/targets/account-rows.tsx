"use client";

import { ArrowUp, Plus, X } from "lucide-react";
import type { ReactNode } from "react";
import { useFieldArray, useWatch } from "react-hook-form";
import { Can } from "@/components/shell/can";
import { Button } from "@/components/ui/button";
import { Field } from "@/components/ui/field";
import { Input, Select } from "@/components/ui/inputs";
import { NEW_ACCOUNT } from "./sign-in-values";
import type { TargetValues } from "./target-values";
import { TokenField } from "./token-field";
import { WorkerFolder } from "./worker-folder";

function Credentials({ name }: { name: string }): ReactNode {
  if (useWatch({ name: `${name}.method` }) === "saved_state") {
    const hint = (
      <>
        A Playwright storageState file in the worker’s <WorkerFolder under="sign-in" />
      </>
    );
    return (
      <Field name={`${name}.storageState`} label="Saved state" hint={hint}>
        <Input placeholder="viewer.json" />
      </Field>
    );
  }
  return (
    <div className="grid gap-3 sm:grid-cols-3">
      <TokenField name={`${name}.username`} label="User name" placeholder="viewer@example.com" />
      <TokenField name={`${name}.password`} label="Password token" placeholder="{env:SHOP_PASSWORD}" />
      <TokenField
        name={`${name}.totp`}
        label="One-time-code token"
        hint="If the account has a TOTP key."
        placeholder="{env:SHOP_TOTP}"
      />
    </div>
  );
}

export function AccountRows(): ReactNode {
  const rows = useFieldArray<TargetValues, "signIn.accounts">({ name: "signIn.accounts" });
  return (
    <div className="space-y-3">
      <div>
        <p className="font-medium">Accounts</p>
        <p className="text-muted text-xs">
          One for each role, from the lowest to the highest. A persona signs in with the account of its role.
        </p>
      </div>
      {rows.fields.map((row, index) => (
        <fieldset
          key={row.id}
          aria-label={`Account ${index + 1}`}
          className="min-w-0 space-y-3 rounded-lg border bg-canvas p-3"
        >
          <div className="grid grid-cols-[1fr_auto] gap-3 sm:grid-cols-3">
            <Field name={`signIn.accounts.${index}.role`} label="Role">
              <Input placeholder="viewer" />
            </Field>
            <Field
              name={`signIn.accounts.${index}.method`}
              label="Signs in with"
              className="max-sm:order-last max-sm:col-span-2"
            >
              <Select>
                <option value="form">The form</option>
                <option value="saved_state">A saved state</option>
              </Select>
            </Field>
            <Can permission="target.bind_secrets">
              <div className="mt-6 flex justify-end">
                {index > 0 && (
                  <Button
                    variant="ghost"
                    size="icon"
                    icon={<ArrowUp />}
                    aria-label={`Move account ${index + 1} up`}
                    onClick={() => rows.swap(index, index - 1)}
                  />
                )}
                <Button
                  variant="ghost"
                  size="icon"
                  icon={<X />}
                  aria-label={`Remove account ${index + 1}`}
                  onClick={() => rows.remove(index)}
                />
              </div>
            </Can>
          </div>
          <Credentials name={`signIn.accounts.${index}`} />
        </fieldset>
      ))}
      <Button icon={<Plus />} onClick={() => rows.append(NEW_ACCOUNT)}>
        Add account
      </Button>
    </div>
  );
}
