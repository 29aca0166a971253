import type { ReactNode } from "react";

export function Part({ title, children }: { title: string; children: ReactNode }): ReactNode {
  return (
    <div className="space-y-2 border-t pt-3.5">
      <h3 className="font-semibold">{title}</h3>
      {children}
    </div>
  );
}
