import type { Metadata } from "next";
import type { ReactNode } from "react";
import { acceptInviteAction } from "@/app/(access)/actions";
import { RedeemScreen } from "@/components/access/redeem-screen";
import { type SearchProps, textParam } from "@/components/data/search-params";

export const metadata: Metadata = { title: "Accept the invite" };

export default async function InvitePage({ searchParams }: SearchProps): Promise<ReactNode> {
  const params = await searchParams;
  const code = textParam.parse(params.code) ?? "";
  const email = textParam.parse(params.email);
  return (
    <RedeemScreen
      title="Join Walkon"
      description="Choose a password for your account."
      submitLabel="Create account"
      action={acceptInviteAction.bind(null, code)}
      fixedEmail={email}
      knownDead={!code}
      adviceWhenDead="Ask an admin for a new one."
    />
  );
}
