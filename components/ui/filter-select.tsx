"use client";

import { useRouter } from "next/navigation";
import type { ReactNode } from "react";
import { Select } from "./inputs";

type FilterSelectProps = {
  label: string;
  anyLabel: string;
  value: string | undefined;
  options: readonly string[];
  format?: (option: string) => string;
  hrefFor: (value: string) => string;
};

export function FilterSelect({
  label,
  anyLabel,
  value,
  options,
  format = String,
  hrefFor,
}: FilterSelectProps): ReactNode {
  const router = useRouter();
  // The address can name something that is no longer offered, such as an archived target.
  const shown = value && !options.includes(value) ? [value, ...options] : options;
  return (
    <Select
      aria-label={label}
      className="w-36"
      value={value ?? ""}
      onChange={(event) => router.push(hrefFor(event.target.value))}
    >
      <option value="">{anyLabel}</option>
      {shown.map((option) => (
        <option key={option} value={option}>
          {format(option)}
        </option>
      ))}
    </Select>
  );
}
