import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { signInAction } from "@/app/(access)/actions";
import { AccessCard, WHERE_SETUP_LINK_IS } from "@/components/access/access-card";
import { CredentialsForm } from "@/components/access/credentials-form";
import { OidcButton } from "@/components/access/oidc-button";
import { OidcFailure } from "@/components/access/oidc-failure";
import { returnPath } from "@/components/access/return-path";
import type { SearchProps } from "@/components/data/search-params";
import { Notice } from "@/components/ui/notice";
import { getSetupState } from "@/lib/services/access/get-setup-state";
import { currentActor } from "@/lib/transport/current-actor";
import { loadPage } from "@/lib/transport/load-page";
import { oidc } from "@/lib/transport/oidc";

export const metadata: Metadata = { title: "Sign in" };

export default async function SignInPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const params = await searchParams;
  const next = returnPath(params.next);
  if (await currentActor()) redirect(next);
  const { needsAdmin } = await loadPage(getSetupState, {});
  return (
    <AccessCard title="Sign in" description="Ask an admin for an invite or a reset link.">
      {needsAdmin && (
        <Notice tone="accent" title="There is no admin yet">
          {WHERE_SETUP_LINK_IS}
        </Notice>
      )}
      {oidc && params.error && <OidcFailure code={params.code} />}
      {oidc && <OidcButton next={next} />}
      <CredentialsForm action={signInAction} submitLabel="Sign in" next={next} />
    </AccessCard>
  );
}
