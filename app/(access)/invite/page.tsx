import type { Metadata } from "next";
import type { ReactNode } from "react";
import { acceptInviteAction } from "@/app/(access)/actions";
import { RedeemScreen } from "@/components/access/redeem-screen";
import { type SearchProps, textParam } from "@/components/data/search-params";
import { getInvite } from "@/lib/services/access/get-invite";
import { loadPage } from "@/lib/transport/load-page";
import { oidc } from "@/lib/transport/oidc";

export const metadata: Metadata = { title: "Accept the invite" };

export default async function InvitePage({ searchParams }: SearchProps): Promise<ReactNode> {
  const code = textParam.parse((await searchParams).code) ?? "";
  const invite = await loadPage(getInvite, { code });
  return (
    <RedeemScreen
      invite={invite.state === "setup" ? { state: "unknown" } : invite}
      action={acceptInviteAction.bind(null, code)}
      adviceWhenDead="Ask an admin for a new one."
      offersOidc={oidc !== undefined}
    />
  );
}
