import type { Metadata } from "next";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { signInAction } from "@/app/(access)/actions";
import { AccessCard, WHERE_SETUP_LINK_IS } from "@/components/access/access-card";
import { CredentialsForm } from "@/components/access/credentials-form";
import { returnPath } from "@/components/access/return-path";
import type { SearchProps } from "@/components/data/search-params";
import { Notice } from "@/components/ui/notice";
import { getSetupState } from "@/lib/services/access/get-setup-state";
import { currentActor } from "@/lib/transport/current-actor";
import { loadPage } from "@/lib/transport/load-page";

export const metadata: Metadata = { title: "Sign in" };

export default async function SignInPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const next = returnPath((await searchParams).next);
  if (await currentActor()) redirect(next);
  const { needsAdmin } = await loadPage(getSetupState, {});
  return (
    <AccessCard title="Sign in" description="With no account yet, ask an admin for an invite link.">
      {needsAdmin && (
        <Notice tone="accent" title="There is no admin yet">
          {WHERE_SETUP_LINK_IS}
        </Notice>
      )}
      <CredentialsForm action={signInAction} submitLabel="Sign in" next={next} />
    </AccessCard>
  );
}
