"use client";

import { ChevronRight } from "lucide-react";
import { type ReactNode, useState } from "react";

type DisclosureProps = { summary: ReactNode; open?: boolean; onToggle?: (open: boolean) => void; children: ReactNode };

export function Disclosure({ summary, open, onToggle, children }: DisclosureProps): ReactNode {
  // `open` opens it, and only a person closes it.
  const [opened, setOpened] = useState(open);
  if (open && !opened) setOpened(true);
  return (
    <details
      open={opened}
      onToggle={(event) => onToggle?.(event.currentTarget.open)}
      className="[&[open]>summary>svg]:rotate-90"
    >
      <summary className="flex min-h-6 w-fit list-none items-center gap-1 rounded font-medium text-muted hover:text-ink">
        <ChevronRight className="size-3.5 transition-transform" />
        {summary}
      </summary>
      <div className="mt-2">{children}</div>
    </details>
  );
}
