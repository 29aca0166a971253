import type { ReactNode } from "react";

type EmptyStateProps = { icon: ReactNode; title: string; action?: ReactNode; children: ReactNode };

export function EmptyState({ icon, title, action, children }: EmptyStateProps): ReactNode {
  return (
    <div className="m-auto flex max-w-md flex-col items-center px-6 py-14 text-center">
      <div className="mb-3 grid size-10 place-items-center rounded-xl border bg-canvas text-muted [&_svg]:size-5">
        {icon}
      </div>
      <h2 className="font-semibold text-[0.9375rem]">{title}</h2>
      <p className="mt-1 text-balance text-muted">{children}</p>
      {action && <div className="mt-4 flex flex-wrap justify-center gap-2">{action}</div>}
    </div>
  );
}
