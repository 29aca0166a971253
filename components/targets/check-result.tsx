import type { ReactNode } from "react";
import { Screenshot } from "@/components/record/screenshot";

type CheckResultProps = { screenshot?: string; label: string; children: ReactNode };

/** One thing that a connection check tried, beside what the browser showed. */
export function CheckResult({ screenshot, label, children }: CheckResultProps): ReactNode {
  return (
    <div className="flex gap-3 max-sm:flex-col">
      {screenshot && (
        <div className="shrink-0 sm:w-64">
          <Screenshot src={`data:image/jpeg;base64,${screenshot}`} label={label} />
        </div>
      )}
      <div className="min-w-0 flex-1 space-y-3">{children}</div>
    </div>
  );
}
