import { HydrationBoundary } from "@tanstack/react-query";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { boardHref, filtersSchema, selectionSchema } from "@/components/board/board-address";
import { BoardScreen } from "@/components/board/board-screen";
import { loadBoard } from "@/components/board/load-board";
import { loadAll } from "@/components/data/all-pages";
import type { SearchProps } from "@/components/data/search-params";
import { listTargets } from "@/lib/services/targets/list-targets";

export const metadata: Metadata = { title: "Board" };

export default async function BoardPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const params = await searchParams;
  const filters = filtersSchema.parse(params);
  const [board, targets] = await Promise.all([loadBoard(filters, selectionSchema.parse(params)), loadAll(listTargets)]);
  return (
    <HydrationBoundary state={board}>
      <BoardScreen key={boardHref(filters)} filters={filters} targets={targets.map(({ slug }) => slug)} />
    </HydrationBoundary>
  );
}
