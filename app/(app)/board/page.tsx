import { HydrationBoundary } from "@tanstack/react-query";
import type { Metadata } from "next";
import type { ReactNode } from "react";
import { filtersSchema, selectionSchema } from "@/components/board/board-address";
import { BoardScreen } from "@/components/board/board-screen";
import { loadFilterOptions } from "@/components/board/header/load-filter-options";
import { loadBoard } from "@/components/board/load-board";
import type { SearchProps } from "@/components/data/search-params";
import { listAssignees } from "@/lib/services/findings/list-assignees";
import { loadPage } from "@/lib/transport/load-page";

export const metadata: Metadata = { title: "Board" };

export default async function BoardPage({ searchParams }: SearchProps): Promise<ReactNode> {
  const params = await searchParams;
  const { items: assignees } = await loadPage(listAssignees, {});
  const [board, options] = await Promise.all([
    loadBoard(filtersSchema.parse(params), selectionSchema.parse(params)),
    loadFilterOptions(assignees),
  ]);
  return (
    <HydrationBoundary state={board}>
      <BoardScreen options={options} assignees={assignees} />
    </HydrationBoundary>
  );
}
