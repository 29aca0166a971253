import { CheckCheck, Inbox } from "lucide-react";
import type { ReactNode } from "react";
import { StartRunLink } from "@/components/runs/start-run-link";
import { ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";
import { boardHref, type Filters } from "../board-address";

export function EmptyQueue({ filters: { status, ...narrowing } }: { filters: Filters }): ReactNode {
  if (Object.values(narrowing).some(Boolean)) {
    return (
      <EmptyState
        icon={<Inbox />}
        title={`No ${status} findings match`}
        action={<ButtonLink href={boardHref({ status })}>Clear the filters</ButtonLink>}
      >
        There may be others outside these filters.
      </EmptyState>
    );
  }
  if (status === "pending") {
    return (
      <EmptyState icon={<CheckCheck />} title="Nothing to review" action={<StartRunLink variant="secondary" />}>
        New findings arrive here as runs report them.
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={<Inbox />} title={`No ${status} findings`}>
      A finding moves here when it becomes {status}.
    </EmptyState>
  );
}
