"use client";

import { KeyRound } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { useFormContext } from "react-hook-form";
import { useCan } from "@/components/shell/can";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { Section } from "@/components/ui/page";
import { holdsCredentials } from "@/lib/domain/target";
import type { TargetView } from "@/lib/domain/views/target";
import { AdminOnly } from "./admin-only";
import { SecretFields } from "./secret-fields";
import { SecretStates } from "./secret-states";
import { SignInFields } from "./sign-in-fields";
import type { TargetValues } from "./target-values";

function TokenAdvice(): ReactNode {
  return (
    <Notice title="Use the lowest role that will do, on a test environment">
      A persona can do whatever its account can. Never type a password here: write a token such as{" "}
      <code>{"{env:SHOP_PASSWORD}"}</code>, and put <code>SHOP_PASSWORD=…</code> in the worker’s <code>.env</code>. For
      a real environment variable, list its name in <code>WALKON_SECRETS</code>.
    </Notice>
  );
}

/** One line until it is asked for, since most first targets need none of it. */
export function CredentialSections({ target }: { target?: TargetView }): ReactNode {
  const mayBind = useCan("target.bind_secrets");
  const { setFocus } = useFormContext<TargetValues>();
  const [asked, setAsked] = useState(false);
  useEffect(() => {
    if (asked) setFocus("signIn.page");
  }, [asked, setFocus]);

  if (!asked && !(target && holdsCredentials(target))) {
    const setUp = (
      <Button icon={<KeyRound />} onClick={() => setAsked(true)}>
        Set up
      </Button>
    );
    const description = `For an app that needs an account or a code.${mayBind ? "" : " An admin can set them up."}`;
    return (
      <Section title="Sign-in and secrets" description={description} action={mayBind && setUp}>
        {null}
      </Section>
    );
  }
  return (
    <SecretStates target={target}>
      <AdminOnly className="space-y-6">
        <Section title="Sign-in" description="Walkon signs in before a persona starts, so no model holds a password.">
          <TokenAdvice />
          <SignInFields saved={target?.signIn} />
        </Section>
        <Section
          title="Secrets"
          description="What a scenario may name, as in “Unlock the till with {env:TILL_CODE}”. A model sees only the token."
        >
          <SecretFields />
        </Section>
      </AdminOnly>
    </SecretStates>
  );
}
