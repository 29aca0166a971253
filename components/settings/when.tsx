import type { ReactNode } from "react";
import { RelativeTime } from "@/components/ui/relative-time";

export function When({ label, at, otherwise }: { label: string; at?: string | null; otherwise?: string }): ReactNode {
  if (!at) return otherwise;
  return (
    <>
      {label} <RelativeTime at={at} />
    </>
  );
}
