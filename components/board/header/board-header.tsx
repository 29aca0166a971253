"use client";

import type { ReactNode } from "react";
import { Tabs } from "@/components/ui/tabs";
import { sentenceCase } from "@/components/ui/wording";
import { findingStatusSchema } from "@/lib/domain/finding";
import type { FindingPage } from "@/lib/domain/views/finding";
import { boardHref, type Filters } from "../board-address";
import { FilterChips, FilterMenu, type FilterOptions } from "./filter-menu";
import { KeyHelp } from "./key-help";
import { SearchBox } from "./search-box";

type BoardHeaderProps = { filters: Filters; options: FilterOptions; counts?: FindingPage["counts"] };

export function BoardHeader({ filters, options, counts }: BoardHeaderProps): ReactNode {
  const tabs = findingStatusSchema.options.map((status) => ({
    label: sentenceCase(status),
    href: boardHref({ ...filters, status }),
    current: status === filters.status,
    count: counts?.[status],
  }));
  const filtering = {
    filters,
    options,
    onChange: (name: string, value: string) => history.pushState(null, "", boardHref({ ...filters, [name]: value })),
  };
  return (
    <header className="flex min-h-12 shrink-0 flex-wrap items-center gap-2 border-b px-3 py-1.5 md:pl-5">
      <h1 className="mr-2 font-semibold text-sm max-md:sr-only">Board</h1>
      <Tabs label="Status" tabs={tabs} />
      <FilterChips {...filtering} />
      <div className="flex items-center gap-2 max-md:w-full md:ml-auto">
        <SearchBox
          search={filters.search}
          onSearch={(search) => history.replaceState(null, "", boardHref({ ...filters, search }))}
        />
        <FilterMenu {...filtering} />
        <KeyHelp />
      </div>
    </header>
  );
}
