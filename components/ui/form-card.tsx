import type { ReactNode } from "react";
import { ButtonLink } from "./button";
import { FormFailure, Submit } from "./form";

export function FormCard({ children }: { children: ReactNode }): ReactNode {
  return <div className="card space-y-4 p-4">{children}</div>;
}

/** Stays in view at the foot of a long form. */
export function SaveBar({ label, cancelHref }: { label: string; cancelHref: string }): ReactNode {
  return (
    <div className="sticky bottom-0 space-y-3 border-t bg-surface py-3">
      <FormFailure />
      <div className="flex justify-end gap-2">
        <ButtonLink href={cancelHref}>Cancel</ButtonLink>
        <Submit leavesPage>{label}</Submit>
      </div>
    </div>
  );
}
