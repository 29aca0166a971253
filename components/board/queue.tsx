"use client";

import { type ReactNode, useEffect, useRef } from "react";
import { StateBadge } from "@/components/record/badges";
import { Untrusted } from "@/components/record/untrusted";
import type { FindingSummary } from "@/lib/domain/views/finding";

type CardProps = { finding: FindingSummary; selected: boolean; onSelect: () => void };

function Card({ finding, selected, onSelect }: CardProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  useEffect(() => {
    if (!selected) return;
    button.current?.scrollIntoView({ block: "nearest" });
    // The focus follows the selection only while it is in the queue.
    if (button.current?.closest("ul")?.contains(document.activeElement)) button.current.focus();
  }, [selected]);
  return (
    <li>
      <button
        ref={button}
        type="button"
        aria-current={selected}
        onClick={onSelect}
        className="block w-full space-y-1.5 border-b px-3.5 py-2.5 text-left -outline-offset-2 hover:bg-canvas lg:aria-[current=true]:bg-accent-soft lg:aria-[current=true]:shadow-[inset_2px_0_var(--color-accent-solid)]"
      >
        <Untrusted text={finding.title} className="line-clamp-2 font-medium" />
        <span className="flex items-center gap-2 text-muted text-xs">
          <StateBadge state={finding.severity} />
          <span className="max-w-24 shrink-0 truncate">{finding.target}</span>
          {finding.route !== "*" && <Untrusted text={finding.route} className="truncate font-mono" />}
          {finding.sightingCount > 1 && (
            <span className="ml-auto shrink-0 tabular-nums">seen {finding.sightingCount}×</span>
          )}
        </span>
      </button>
    </li>
  );
}

type QueueProps = { findings: FindingSummary[]; selectedId?: string; onSelect: (id: string) => void };

export function Queue({ findings, selectedId, onSelect }: QueueProps): ReactNode {
  return (
    <ul>
      {findings.map((finding) => (
        <Card
          key={finding.id}
          finding={finding}
          selected={finding.id === selectedId}
          onSelect={() => onSelect(finding.id)}
        />
      ))}
    </ul>
  );
}
