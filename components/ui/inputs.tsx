import { clsx } from "clsx";
import { ChevronDown } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

// Phones zoom in on a field whose text is under 16px.
const CONTROL =
  "w-full min-w-0 rounded-md border border-line-strong bg-surface px-2.5 shadow-xs placeholder:text-muted/80 focus-visible:-outline-offset-1 aria-invalid:border-danger max-sm:text-base";

export function Input({ className, ...props }: ComponentProps<"input">): ReactNode {
  return (
    <input
      autoComplete="off"
      autoCapitalize="none"
      spellCheck={false}
      className={clsx(CONTROL, "h-8", className)}
      {...props}
    />
  );
}

export function Textarea({ className, ...props }: ComponentProps<"textarea">): ReactNode {
  return (
    <textarea className={clsx(CONTROL, "field-sizing-content block max-h-96 min-h-16 py-1.5", className)} {...props} />
  );
}

export function Select({ className, ...props }: ComponentProps<"select">): ReactNode {
  return (
    <span className={clsx("relative block", className)}>
      <select className={clsx(CONTROL, "h-8 appearance-none truncate pr-7")} {...props} />
      <ChevronDown className="pointer-events-none absolute top-2 right-2 text-muted" />
    </span>
  );
}
