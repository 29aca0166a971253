import { clsx } from "clsx";
import { ChevronRight } from "lucide-react";
import Link from "next/link";
import type { ReactNode } from "react";

type HeaderProps = { title: string; parent?: { href: string; label: string }; actions?: ReactNode };

function PageHeader({ title, parent, actions }: HeaderProps): ReactNode {
  return (
    <header className="sticky top-0 z-10 bg-surface flex min-h-12 shrink-0 flex-wrap items-center gap-x-1.5 gap-y-2 border-b px-4 py-1.5 md:px-5">
      {parent && (
        <>
          <Link href={parent.href} className="text-muted hover:text-ink">
            {parent.label}
          </Link>
          <ChevronRight className="size-3.5 text-muted" />
        </>
      )}
      <h1 className="wrap-anywhere mr-auto font-semibold text-sm">{title}</h1>
      {actions && <div className="flex flex-wrap items-center gap-2">{actions}</div>}
    </header>
  );
}

export function Page({
  narrow,
  children,
  ...header
}: HeaderProps & { narrow?: boolean; children: ReactNode }): ReactNode {
  return (
    <>
      <PageHeader {...header} />
      <div className={clsx("mx-auto w-full space-y-6 p-4 md:p-6", narrow ? "max-w-3xl" : "max-w-6xl")}>{children}</div>
    </>
  );
}

type SectionProps = { title: string; description?: ReactNode; action?: ReactNode; children: ReactNode };

export function Section({ title, description, action, children }: SectionProps): ReactNode {
  return (
    <section className="min-w-0 space-y-2.5">
      <div className="flex items-end justify-between gap-4">
        <div>
          <h2 className="font-semibold">{title}</h2>
          {description && <p className="text-muted">{description}</p>}
        </div>
        {action}
      </div>
      {children}
    </section>
  );
}
