import type { Metadata } from "next";
import type { ReactNode } from "react";
import { AccountScreen } from "@/components/settings/account-screen";
import { getAccount } from "@/lib/services/access/get-account";
import { loadPage } from "@/lib/transport/load-page";

export const metadata: Metadata = { title: "Account" };

export default async function AccountPage(): Promise<ReactNode> {
  return <AccountScreen person={await loadPage(getAccount, {})} />;
}
