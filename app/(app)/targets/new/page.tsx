import type { Metadata } from "next";
import type { ReactNode } from "react";
import { requirePermission } from "@/components/shell/require-permission";
import { TargetForm } from "@/components/targets/target-form";
import { Page } from "@/components/ui/page";

export const metadata: Metadata = { title: "New target" };

export default async function NewTargetPage(): Promise<ReactNode> {
  await requirePermission("target.write");
  return (
    <Page title="New target" parent={{ href: "/targets", label: "Targets" }} narrow>
      <TargetForm />
    </Page>
  );
}
