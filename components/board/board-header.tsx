"use client";

import { X } from "lucide-react";
import type { ReactNode } from "react";
import { ButtonLink } from "@/components/ui/button";
import { FilterSelect } from "@/components/ui/filter-select";
import { Tabs } from "@/components/ui/tabs";
import { sentenceCase } from "@/components/ui/wording";
import { findingStatusSchema, severitySchema } from "@/lib/domain/finding";
import type { FindingPage } from "@/lib/domain/views/finding";
import { boardHref, type Filters } from "./board-address";
import { KeyHelp } from "./key-help";

type BoardHeaderProps = { filters: Filters; targets: string[]; counts?: FindingPage["counts"] };

export function BoardHeader({ filters, targets, counts }: BoardHeaderProps): ReactNode {
  const tabs = findingStatusSchema.options.map((status) => ({
    label: sentenceCase(status),
    href: boardHref({ ...filters, status }),
    current: status === filters.status,
    count: counts?.[status],
  }));
  return (
    <header className="flex min-h-12 shrink-0 flex-wrap items-center gap-x-4 gap-y-2 border-b px-3 py-1.5 md:pl-5">
      <h1 className="font-semibold text-sm max-md:sr-only">Board</h1>
      <Tabs label="Status" tabs={tabs} />
      <div className="flex flex-wrap items-center gap-2 md:ml-auto">
        {filters.batch && (
          <ButtonLink href={boardHref({ ...filters, batch: undefined })} aria-label="One batch only. Show every batch">
            One batch only <X className="size-3.5 text-muted" />
          </ButtonLink>
        )}
        <FilterSelect
          label="Target"
          anyLabel="All targets"
          value={filters.target}
          options={targets}
          hrefFor={(target) => boardHref({ ...filters, target })}
        />
        <FilterSelect
          label="Severity"
          anyLabel="Any severity"
          value={filters.severity}
          options={severitySchema.options.toReversed()}
          format={sentenceCase}
          hrefFor={(severity) => boardHref({ ...filters, severity })}
        />
        <KeyHelp />
      </div>
    </header>
  );
}
