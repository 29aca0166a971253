import type { Metadata } from "next";
import type { ReactNode } from "react";
import { createFirstAdminAction } from "@/app/(access)/actions";
import { WHERE_SETUP_LINK_IS } from "@/components/access/access-card";
import { RedeemScreen } from "@/components/access/redeem-screen";
import { type SearchProps, textParam } from "@/components/data/search-params";
import { getInvite } from "@/lib/services/access/get-invite";
import { getSetupState } from "@/lib/services/access/get-setup-state";
import { loadPage } from "@/lib/transport/load-page";

export const metadata: Metadata = { title: "Set up" };

export default async function SetupPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const code = textParam.parse((await searchParams).code) ?? "";
  const invite = await loadPage(getInvite, { code });
  const { needsAdmin } = await loadPage(getSetupState, {});
  return (
    <RedeemScreen
      invite={"email" in invite ? { state: "unknown" } : invite}
      action={createFirstAdminAction.bind(null, code)}
      adviceWhenDead={needsAdmin ? WHERE_SETUP_LINK_IS : "The first admin already exists."}
    />
  );
}
