import type { Metadata } from "next";
import type { ReactNode } from "react";
import { PeopleSection } from "@/components/settings/people-section";
import { TokensSection } from "@/components/settings/tokens-section";
import { Page } from "@/components/ui/page";
import { getAccount } from "@/lib/services/access/get-account";
import { listPeople } from "@/lib/services/access/list-people";
import { listTokens } from "@/lib/services/access/list-tokens";
import { loadPage } from "@/lib/transport/load-page";

export const metadata: Metadata = { title: "Settings" };

export default async function SettingsPage(): Promise<ReactNode> {
  const [self, people, tokens] = await Promise.all([
    loadPage(getAccount, {}),
    loadPage(listPeople, {}),
    loadPage(listTokens, {}),
  ]);
  return (
    <Page title="Settings" narrow>
      <PeopleSection {...people} selfId={self.id} />
      <TokensSection tokens={tokens} />
    </Page>
  );
}
