"use client";

import { CircleAlert, SearchX } from "lucide-react";
import type { ReactNode } from "react";
import { Button, ButtonLink } from "@/components/ui/button";
import { EmptyState } from "@/components/ui/empty-state";

export function PageFailed({ retry }: { retry: () => void }): ReactNode {
  return (
    <>
      <h1 className="sr-only">Error</h1>
      <EmptyState
        icon={<CircleAlert />}
        title="This page could not be loaded"
        action={<Button onClick={() => retry()}>Try again</Button>}
      >
        Check that Walkon is running. If it is, its log has the cause.
      </EmptyState>
    </>
  );
}

export function PageNotFound(): ReactNode {
  return (
    <>
      <h1 className="sr-only">Not found</h1>
      <EmptyState
        icon={<SearchX />}
        title="There is no such page"
        action={<ButtonLink href="/">Go to the dashboard</ButtonLink>}
      >
        The address is wrong, or your role may not open it.
      </EmptyState>
    </>
  );
}
