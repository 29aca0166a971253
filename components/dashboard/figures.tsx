import { clsx } from "clsx";
import Link from "next/link";
import type { ReactNode } from "react";

/** The gaps show the colour beneath, which rules lines between figures however they wrap. */
export function Figures({ className, children }: { className: string; children: ReactNode }): ReactNode {
  return <div className={clsx("grid gap-px overflow-hidden rounded-lg border bg-line", className)}>{children}</div>;
}

type FigureProps = { label: ReactNode; value: string; isMuted?: boolean; href?: string; children?: ReactNode };

export function Figure({ label, value, isMuted, href, children }: FigureProps): ReactNode {
  const content = (
    <>
      <div className="flex h-5 items-center font-medium text-muted text-xs">{label}</div>
      <div className={clsx("mt-1 font-semibold text-2xl tabular-nums tracking-tight", isMuted && "text-muted")}>
        {value}
      </div>
      <div className="text-muted text-xs">{children}</div>
    </>
  );
  if (!href) return <div className="bg-surface p-3.5">{content}</div>;
  return (
    <Link href={href} className="bg-surface p-3.5 hover:bg-canvas focus-visible:-outline-offset-2">
      {content}
    </Link>
  );
}
