import { X } from "lucide-react";
import type { ReactNode } from "react";
import { Untrusted } from "@/components/record/untrusted";
import { Button } from "@/components/ui/button";
import { Notice } from "@/components/ui/notice";
import { counted } from "@/components/ui/wording";
import type { Refusal } from "./use-outbox";

type RefusalsProps = { refusals: Refusal[]; onOpen: (id: string) => void; onDismiss: () => void };

/** It stays until dismissed, and takes neither the focus nor the open card from a reviewer who has moved on. */
export function Refusals({ refusals, onOpen, onDismiss }: RefusalsProps): ReactNode {
  if (refusals.length === 0) return null;
  return (
    <div className="relative">
      <Notice tone="danger" title={`Your decision on ${counted(refusals.length, "finding")} was not saved`}>
        <ul className="max-h-32 overflow-y-auto pr-6">
          {refusals.map(({ finding, done, why }, index) => (
            <li key={index} className="flex flex-wrap items-center gap-x-2">
              <button
                type="button"
                onClick={() => onOpen(finding.id)}
                className="min-h-6 max-w-full truncate font-medium underline decoration-current/30 underline-offset-2 -outline-offset-2 md:max-w-sm"
              >
                <Untrusted text={finding.title} />
              </button>
              <span>
                Not {done}. <Untrusted text={why} />
              </span>
            </li>
          ))}
        </ul>
      </Notice>
      <Button
        variant="ghost"
        size="icon"
        aria-label="Dismiss"
        icon={<X />}
        className="absolute top-1 right-1"
        onClick={onDismiss}
      />
    </div>
  );
}
