"use client";

import { type ComponentProps, type ReactNode, useState } from "react";
import { ButtonLink } from "@/components/ui/button";
import type { ActionResult } from "@/lib/transport/action";
import { AccessCard } from "./access-card";
import { type Credentials, CredentialsForm } from "./credentials-form";

type RedeemScreenProps = Pick<ComponentProps<typeof CredentialsForm>, "action" | "submitLabel" | "fixedEmail"> & {
  title: string;
  description: string;
  knownDead: boolean;
  adviceWhenDead: string;
};

/** Where a one-time link, for set-up or from an invite, creates a person. */
export function RedeemScreen({
  title,
  description,
  knownDead,
  adviceWhenDead,
  action,
  ...form
}: RedeemScreenProps): ReactNode {
  // State, because using the link renders the page once more, with the link dead by then.
  const [dead, setDead] = useState(knownDead);

  async function redeem(credentials: Credentials): Promise<ActionResult<null>> {
    const result = await action(credentials);
    if (!result.ok && result.error.fields?.code) setDead(true);
    return result;
  }

  if (dead) {
    return (
      <AccessCard
        title="This link does not work"
        description={`It is incomplete, was used or has expired. ${adviceWhenDead}`}
      >
        <ButtonLink href="/sign-in" size="large" className="w-full">
          Go to sign-in
        </ButtonLink>
      </AccessCard>
    );
  }
  return (
    <AccessCard title={title} description={description}>
      <CredentialsForm {...form} action={redeem} isNewPassword />
    </AccessCard>
  );
}
