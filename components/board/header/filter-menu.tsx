"use client";

import { ListFilter, X } from "lucide-react";
import { Popover } from "radix-ui";
import { type ReactNode, useId } from "react";
import { Button } from "@/components/ui/button";
import { Select } from "@/components/ui/inputs";
import { sentenceCase } from "@/components/ui/wording";
import type { Filters } from "../board-address";
import { KeyButton } from "../key-button";

export type Option = { value: string; label: string };
type FilterName = Exclude<keyof Filters, "status" | "search">;
export type FilterOptions = Record<FilterName, Option[]>;

type FilterProps = { filters: Filters; options: FilterOptions; onChange: (name: FilterName, value: string) => void };

/** The address can name something that is not offered, such as an archived target or an old batch. */
function offers({ filters, options }: FilterProps): { name: FilterName; chosen?: Option; all: Option[] }[] {
  return (Object.keys(options) as FilterName[]).map((name) => {
    const value = filters[name];
    const chosen = options[name].find((option) => option.value === value);
    if (chosen || !value) return { name, chosen, all: options[name] };
    return { name, chosen: { value, label: value }, all: [{ value, label: value }, ...options[name]] };
  });
}

export function FilterMenu(props: FilterProps): ReactNode {
  const id = useId();
  return (
    <Popover.Root>
      <Popover.Trigger asChild>
        <KeyButton command="filter" icon={<ListFilter className="text-muted" />}>
          Filter
        </KeyButton>
      </Popover.Trigger>
      <Popover.Content
        aria-label="Filters"
        align="end"
        sideOffset={6}
        collisionPadding={8}
        className="card z-30 grid w-80 grid-cols-[auto_minmax(0,1fr)] items-center gap-x-4 gap-y-2 p-3 shadow-lg outline-none"
      >
        {offers(props).map(({ name, chosen, all }) => (
          <div key={name} className="contents">
            <label htmlFor={id + name} className="text-muted">
              {sentenceCase(name)}
            </label>
            <Select
              id={id + name}
              value={chosen?.value ?? ""}
              onChange={(event) => props.onChange(name, event.target.value)}
            >
              <option value="">Any</option>
              {all.map(({ value, label }) => (
                <option key={value} value={value}>
                  {label}
                </option>
              ))}
            </Select>
          </div>
        ))}
      </Popover.Content>
    </Popover.Root>
  );
}

export function FilterChips(props: FilterProps): ReactNode {
  return offers(props).map(
    ({ name, chosen }) =>
      chosen && (
        <Button key={name} size="small" className="max-w-64" onClick={() => props.onChange(name, "")}>
          <span className="sr-only">Remove the filter </span>
          <span className="font-normal text-muted">{sentenceCase(name)}</span>
          <span className="truncate">{chosen.label}</span>
          <X className="size-3 text-muted" />
        </Button>
      ),
  );
}
