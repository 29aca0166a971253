import type { ReactNode } from "react";

const WIDTHS = ["w-2/5", "w-4/5", "w-3/5", "w-3/4", "w-1/2"];

export function Skeleton(): ReactNode {
  return (
    <div role="status" aria-label="Loading" className="w-full space-y-4 p-5 motion-safe:animate-pulse">
      {WIDTHS.map((width) => (
        <div key={width} className={`h-5 rounded bg-sunken ${width}`} />
      ))}
    </div>
  );
}
