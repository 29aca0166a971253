import type { ReactNode } from "react";
import { boardHref } from "@/components/board/board-address";
import { StateBadge } from "@/components/record/badges";
import { severitySchema } from "@/lib/domain/finding";
import type { Dashboard } from "@/lib/domain/views/dashboard";
import { Figure, Figures } from "./figures";

export function QueueFigures({ pending, assigned }: Pick<Dashboard, "pending" | "assigned">): ReactNode {
  const status = assigned.pending === 0 && assigned.confirmed > 0 ? "confirmed" : "pending";
  return (
    <Figures className="grid-cols-2 sm:grid-cols-4">
      {severitySchema.options.toReversed().map((severity) => (
        <Figure
          key={severity}
          label={<StateBadge state={severity} />}
          value={pending[severity].toLocaleString("en")}
          isMuted={pending[severity] === 0}
          href={boardHref({ severity })}
        >
          pending
        </Figure>
      ))}
      <Figure
        label="Assigned to me"
        value={assigned.pending.toLocaleString("en")}
        isMuted={assigned.pending === 0}
        href={boardHref({ status, assignee: "me" })}
      >
        pending{assigned.confirmed > 0 && ` · ${assigned.confirmed.toLocaleString("en")} confirmed`}
      </Figure>
    </Figures>
  );
}
