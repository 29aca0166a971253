import Link from "next/link";
import type { ReactNode } from "react";

export type Tab = { href: string; label: string; current: boolean; count?: number };

/** Links, since the chosen tab lives in the URL. */
export function Tabs({ label, tabs }: { label: string; tabs: Tab[] }): ReactNode {
  return (
    <nav aria-label={label} className="flex flex-wrap gap-0.5">
      {tabs.map((tab) => (
        <Link
          key={tab.label}
          href={tab.href}
          aria-current={tab.current ? "page" : undefined}
          className="flex h-7 items-center gap-1.5 rounded-md px-2.5 font-medium text-muted hover:text-ink aria-[current]:bg-sunken aria-[current]:text-ink"
        >
          {tab.label}
          {tab.count !== undefined && <span className="font-normal text-muted text-xs tabular-nums">{tab.count}</span>}
        </Link>
      ))}
    </nav>
  );
}
