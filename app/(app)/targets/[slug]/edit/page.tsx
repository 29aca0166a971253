import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requirePermission } from "@/components/shell/require-permission";
import { TargetForm } from "@/components/targets/target-form";
import { Page } from "@/components/ui/page";
import { getTarget } from "@/lib/services/targets/get-target";
import { loadPage } from "@/lib/transport/load-page";

export const metadata: Metadata = { title: "Edit target" };

export default async function EditTargetPage({ params }: { params: Promise<{ slug: string }> }): Promise<ReactNode> {
  await requirePermission("target.write");
  const target = await loadPage(getTarget, await params);
  return (
    <Page title={target.slug} parent={{ href: "/targets", label: "Targets" }} narrow>
      <TargetForm target={target} />
    </Page>
  );
}
