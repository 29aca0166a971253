import type { ReactNode } from "react";
import { withQuery } from "@/components/data/api";
import type { NewInvite } from "@/lib/domain/views/access";
import { ShownOnce } from "./shown-once";

export function InviteLink({ label, invite: { code, email } }: { label: string; invite: NewInvite }): ReactNode {
  const link = withQuery(`${location.origin}/invite`, { code });
  return <ShownOnce label={label} value={link} advice={`Send it to ${email}. It works once.`} />;
}
