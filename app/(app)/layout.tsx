import { headers } from "next/headers";
import { redirect } from "next/navigation";
import type { ReactNode } from "react";
import { REQUESTED_PATH_HEADER, signInPath } from "@/components/access/return-path";
import { Shell } from "@/components/shell/shell";
import { currentActor } from "@/lib/transport/current-actor";

export default async function SignedInLayout({ children }: { children: ReactNode }): Promise<ReactNode> {
  const actor = await currentActor();
  if (!actor) redirect(signInPath((await headers()).get(REQUESTED_PATH_HEADER)));
  return <Shell actor={actor}>{children}</Shell>;
}
