import Link from "next/link";
import type { ReactNode } from "react";

export function Rows({ children }: { children: ReactNode }): ReactNode {
  return <ul className="card divide-y overflow-hidden">{children}</ul>;
}

type RowProps = { title: ReactNode; href?: string; leading?: ReactNode; detail?: ReactNode; children?: ReactNode };

/** With `href` the whole row is the link, and `children` can still hold controls of their own. */
export function Row({ title, href, leading, detail, children }: RowProps): ReactNode {
  return (
    <li className="relative flex flex-wrap items-center gap-x-4 gap-y-1.5 px-3.5 py-2.5 has-[[data-row-link]:hover]:bg-canvas">
      <div className="flex min-w-0 flex-1 basis-52 items-center gap-3">
        {leading}
        <div className="min-w-0">
          <div className="truncate font-medium">
            {href ? (
              <Link
                href={href}
                data-row-link
                className="outline-none after:absolute after:inset-0 after:rounded-lg after:-outline-offset-2 after:outline-accent focus-visible:after:outline-2"
              >
                {title}
              </Link>
            ) : (
              title
            )}
          </div>
          {detail && <div className="wrap-anywhere line-clamp-2 text-muted text-xs">{detail}</div>}
        </div>
      </div>
      {children && (
        <div className="flex flex-wrap items-center gap-2 text-muted text-xs [&>a]:relative [&>button]:relative">
          {children}
        </div>
      )}
    </li>
  );
}
