import type { ReactNode } from "react";
import { Untrusted, UntrustedFrame } from "@/components/record/untrusted";
import { sentenceCase } from "@/components/ui/wording";
import type { FindingSighting } from "@/lib/domain/views/finding";
import { reporterOf, writerOf } from "../wording";

export function Claim({ sighting }: { sighting: FindingSighting }): ReactNode {
  return (
    <UntrustedFrame label={reporterOf(sighting)} author={writerOf(sighting)} prose>
      <dl className="space-y-2 pt-1">
        {(["expected", "actual"] as const).map((side) => (
          <div key={side}>
            <dt className="font-semibold text-xs">{sentenceCase(side)}</dt>
            <dd>
              <Untrusted text={sighting[side]} />
            </dd>
          </div>
        ))}
      </dl>
    </UntrustedFrame>
  );
}
