import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CastForm } from "@/components/casts/cast-form";
import { requirePermission } from "@/components/shell/require-permission";
import { Page } from "@/components/ui/page";
import { getCast } from "@/lib/services/casts/get-cast";
import { loadPage } from "@/lib/transport/load-page";

export const metadata: Metadata = { title: "Edit cast" };

export default async function EditCastPage({ params }: { params: Promise<{ slug: string }> }): Promise<ReactNode> {
  await requirePermission("cast.write");
  const cast = await loadPage(getCast, await params);
  return (
    <Page title={cast.slug} parent={{ href: "/casts", label: "Casts" }} narrow>
      <CastForm cast={cast} />
    </Page>
  );
}
