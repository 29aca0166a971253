"use client";

import { clsx } from "clsx";
import { Sparkles } from "lucide-react";
import { type ReactNode, useEffect, useId, useRef } from "react";
import { StateBadge } from "@/components/record/badges";
import { Untrusted } from "@/components/record/untrusted";
import { Badge } from "@/components/ui/badge";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { TrendBadge } from "../trend-badge";

type QueueCardProps = {
  finding: FindingSummary;
  isOpen: boolean;
  wasRefused: boolean;
  /** Unset where there is no bulk decision. */
  tick?: { checked: boolean; onChange: () => void };
  onOpen: () => void;
};

function Marks({ finding: { verdict, sightingCount, assignee } }: { finding: FindingSummary }): ReactNode {
  return (
    <span className="ml-auto flex shrink-0 items-center gap-1.5 tabular-nums">
      {verdict && (
        <span title={`The reviewer model: ${verdict}`}>
          <Sparkles className={clsx("size-3.5", verdict === "supported" && "text-accent")} />
          <span className="sr-only">The reviewer model: {verdict}</span>
        </span>
      )}
      {sightingCount > 1 && (
        <span>
          <span className="sr-only">seen </span>
          {sightingCount}×
        </span>
      )}
      {assignee && (
        <span
          title={assignee.name}
          className="grid size-4.5 place-items-center rounded-full bg-line text-[0.625rem] text-ink"
        >
          <span aria-hidden className="uppercase">
            {[...assignee.name][0]}
          </span>
          <span className="sr-only">assigned to {assignee.name}</span>
        </span>
      )}
    </span>
  );
}

export function QueueCard({ finding, isOpen, wasRefused, tick, onOpen }: QueueCardProps): ReactNode {
  const button = useRef<HTMLButtonElement>(null);
  const titleId = useId();
  useEffect(() => {
    if (!isOpen) return;
    button.current?.scrollIntoView({ block: "nearest" });
    // The focus follows the selection only while it is in the queue.
    if (button.current?.closest("ul")?.contains(document.activeElement)) button.current.focus();
  }, [isOpen]);
  return (
    <li className="relative">
      <button
        ref={button}
        type="button"
        aria-current={isOpen}
        onClick={onOpen}
        className={clsx(
          "block w-full scroll-mb-24 space-y-1.5 border-b px-3.5 py-2.5 text-left -outline-offset-2 hover:bg-canvas lg:aria-[current=true]:bg-accent-soft lg:aria-[current=true]:shadow-[inset_2px_0_var(--color-accent-solid)]",
          tick && "pl-9",
        )}
      >
        <span id={titleId} className="block">
          <Untrusted text={finding.title} className="line-clamp-2 font-medium" />
        </span>
        <span className="flex items-center gap-1.5 overflow-hidden text-muted text-xs">
          {wasRefused && <Badge tone="danger">Not saved</Badge>}
          <StateBadge state={finding.severity} />
          {finding.trend === "regressed" && <TrendBadge trend="regressed" />}
          <span className="max-w-20 shrink-0 truncate">{finding.target}</span>
          {finding.route !== "*" && <Untrusted text={finding.route} className="truncate font-mono" />}
          <Marks finding={finding} />
        </span>
      </button>
      {tick && (
        <label className="absolute top-0 left-0 grid h-10 w-9 cursor-pointer place-items-center">
          <input
            type="checkbox"
            aria-label="Select"
            aria-describedby={titleId}
            {...tick}
            className="size-3.5 cursor-pointer accent-accent-solid opacity-45 checked:opacity-100 hover:opacity-100 focus-visible:opacity-100"
          />
        </label>
      )}
    </li>
  );
}
