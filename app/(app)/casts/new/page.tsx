import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CastForm } from "@/components/casts/cast-form";
import { requirePermission } from "@/components/shell/require-permission";
import { Page } from "@/components/ui/page";

export const metadata: Metadata = { title: "New cast" };

export default async function NewCastPage(): Promise<ReactNode> {
  await requirePermission("cast.write");
  return (
    <Page title="New cast" parent={{ href: "/casts", label: "Casts" }} narrow>
      <CastForm />
    </Page>
  );
}
