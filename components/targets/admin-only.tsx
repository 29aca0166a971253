"use client";

import type { ReactNode } from "react";
import { useCan } from "@/components/shell/can";

type AdminOnlyProps = { when?: boolean; className?: string; children: ReactNode };

/** Fields that only an admin can change, and that others can read. */
export function AdminOnly({ when = true, className = "", children }: AdminOnlyProps): ReactNode {
  const mayBind = useCan("target.bind_secrets");
  return (
    <fieldset
      disabled={when && !mayBind}
      className={`min-w-0 disabled:[&_:is(input,select,textarea)]:bg-sunken disabled:[&_:is(input,textarea)]:placeholder:text-transparent ${className}`}
    >
      {children}
    </fieldset>
  );
}
