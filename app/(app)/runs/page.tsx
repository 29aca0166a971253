import type { Metadata } from "next";
import type { ReactNode } from "react";
import { loadAll } from "@/components/data/all-pages";
import { type SearchProps, textParam } from "@/components/data/search-params";
import { RunList } from "@/components/runs/run-list";
import { listRuns } from "@/lib/services/runs/list-runs";
import { listTargets } from "@/lib/services/targets/list-targets";
import { loadPage } from "@/lib/transport/load-page";

export const metadata: Metadata = { title: "Runs" };

export default async function RunsPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const params = await searchParams;
  const query = { target: textParam.parse(params.target), cursor: textParam.parse(params.cursor) };
  const [runs, targets] = await Promise.all([loadPage(listRuns, query), loadAll(listTargets)]);
  return <RunList initial={runs} targets={targets.map(({ slug }) => slug)} query={query} />;
}
