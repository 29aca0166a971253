import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadAll } from "@/components/data/all-pages";
import { type SearchProps, textParam } from "@/components/data/search-params";
import { StartRunForm } from "@/components/runs/start-run-form";
import { requirePermission } from "@/components/shell/require-permission";
import { Page } from "@/components/ui/page";
import { listCasts } from "@/lib/services/casts/list-casts";
import { getDashboard } from "@/lib/services/dashboard/get-dashboard";
import { listTargets } from "@/lib/services/targets/list-targets";
import { loadPage } from "@/lib/transport/load-page";

export const metadata: Metadata = { title: "Start a run" };

export default async function StartRunPage({ searchParams }: SearchProps): Promise<ReactNode> {
  await requirePermission("run.control");
  const params = await searchParams;
  const chosen = { target: textParam.parse(params.target), cast: textParam.parse(params.cast) };
  const [targets, casts, { modelId }] = await Promise.all([
    loadAll(listTargets),
    loadAll(listCasts),
    loadPage(getDashboard, {}),
  ]);
  return (
    <Page title="Start a run" parent={{ href: "/runs", label: "Runs" }} narrow>
      <StartRunForm targets={targets} casts={casts} modelId={modelId} chosen={chosen} />
    </Page>
  );
}
