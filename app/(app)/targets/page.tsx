import type { Metadata } from "next";
import type { ReactNode } from "react";
import type { SearchProps } from "@/components/data/search-params";
import { listQuerySchema } from "@/components/editable/editable-list";
import { TargetList } from "@/components/targets/target-list";
import { listTargets } from "@/lib/services/targets/list-targets";
import { loadPage } from "@/lib/transport/load-page";

export const metadata: Metadata = { title: "Targets" };

export default async function TargetsPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const query = listQuerySchema.parse(await searchParams);
  return <TargetList page={await loadPage(listTargets, query)} query={query} />;
}
