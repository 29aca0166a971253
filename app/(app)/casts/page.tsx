import type { Metadata } from "next";
import type { ReactNode } from "react";
import { CastList } from "@/components/casts/cast-list";
import type { SearchProps } from "@/components/data/search-params";
import { listQuerySchema } from "@/components/editable/editable-list";
import { listCasts } from "@/lib/services/casts/list-casts";
import { loadPage } from "@/lib/transport/load-page";

export const metadata: Metadata = { title: "Casts" };

export default async function CastsPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const query = listQuerySchema.parse(await searchParams);
  return <CastList page={await loadPage(listCasts, query)} query={query} />;
}
