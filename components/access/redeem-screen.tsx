"use client";

import { type ReactNode, useState } from "react";
import { ButtonLink } from "@/components/ui/button";
import type { InviteState } from "@/lib/domain/views/access";
import type { ActionResult } from "@/lib/transport/action";
import { AccessCard } from "./access-card";
import { type Credentials, CredentialsForm } from "./credentials-form";
import { OidcButton } from "./oidc-button";

const FORMS = {
  setup: {
    title: "Create the first admin",
    description: "This account sets Walkon up and invites everyone else.",
    submitLabel: "Create admin",
  },
  invitation: { title: "Join Walkon", description: "An admin has invited you.", submitLabel: "Create account" },
  reset: {
    title: "Choose a new password",
    description: "An admin has reset your password.",
    submitLabel: "Set password",
  },
};

const DEAD_ENDS = {
  unknown: { title: "This link does not work", reason: "It is incomplete, has been used or was withdrawn." },
  expired: { title: "This link has expired", reason: "It was not used in time." },
};

type RedeemScreenProps = {
  invite: InviteState;
  action: (credentials: Credentials) => Promise<ActionResult<null>>;
  adviceWhenDead: string;
  offersOidc?: boolean;
};

/** Where a one-time link leads. */
export function RedeemScreen({ action, adviceWhenDead, offersOidc, ...loaded }: RedeemScreenProps): ReactNode {
  // State, because using the link renders the page once more, with the link dead by then.
  const [invite, setInvite] = useState(loaded.invite);

  async function redeem(credentials: Credentials): Promise<ActionResult<null>> {
    const result = await action(credentials);
    if (!result.ok && result.error.fields?.code) setInvite({ state: "unknown" });
    return result;
  }

  if (invite.state === "unknown" || invite.state === "expired") {
    const { title, reason } = DEAD_ENDS[invite.state];
    return (
      <AccessCard title={title} description={`${reason} ${adviceWhenDead}`}>
        <ButtonLink href="/sign-in" size="large" className="w-full">
          Go to sign-in
        </ButtonLink>
      </AccessCard>
    );
  }
  const { submitLabel, ...heading } = FORMS[invite.state];
  const fixedEmail = "email" in invite ? invite.email : undefined;
  return (
    <AccessCard {...heading}>
      {offersOidc && <OidcButton />}
      <CredentialsForm action={redeem} submitLabel={submitLabel} fixedEmail={fixedEmail} isNewPassword />
    </AccessCard>
  );
}
