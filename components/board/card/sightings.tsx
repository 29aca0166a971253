"use client";

import { useMutation } from "@tanstack/react-query";
import type { ReactNode } from "react";
import { toast } from "sonner";
import { splitFindingAction } from "@/app/(app)/board/actions";
import { unwrap } from "@/components/data/unwrap";
import { Untrusted } from "@/components/record/untrusted";
import { Can } from "@/components/shell/can";
import { Button } from "@/components/ui/button";
import { RelativeTime } from "@/components/ui/relative-time";
import { counted } from "@/components/ui/wording";
import type { FindingView } from "@/lib/domain/views/finding";
import type { Selection } from "../board-address";
import { seen } from "../seen";
import { reporterOf, shortCommit } from "../wording";
import { Part } from "./part";
import { useRefresh } from "./use-refresh";

type SightingsProps = { finding: FindingView; onSelect: (selection: Selection) => void };

export function Sightings({ finding, onSelect }: SightingsProps): ReactNode {
  const refresh = useRefresh();
  const split = useMutation({
    mutationFn: (sighting: string) => unwrap(splitFindingAction({ ...seen(finding), sighting })),
    onSuccess(result) {
      onSelect({ finding: result.split.id });
      toast.success("Split into a finding of its own");
    },
    onSettled: refresh,
  });
  const splitButton = (sightingId: string): ReactNode => (
    <Can permission="finding.edit">
      <Button variant="ghost" size="small" disabled={split.isPending} onClick={() => split.mutate(sightingId)}>
        Split off
      </Button>
    </Can>
  );
  const { sightings, sightingCount, merged, evidence } = finding;
  if (sightingCount < 2) return null;
  const all = counted(sightingCount, "sighting");
  return (
    <>
      <Part title={sightings.length < sightingCount ? `The latest ${sightings.length} of ${all}` : all}>
        <ol aria-label="Sightings" className="-mx-2">
          {sightings.map((sighting) => (
            <li
              key={sighting.id}
              className="flex items-center rounded-md hover:bg-canvas has-aria-[current=true]:bg-sunken"
            >
              <button
                type="button"
                aria-current={sighting.id === evidence.sighting.id}
                onClick={() => onSelect({ finding: finding.id, sighting: sighting.id })}
                className="min-w-0 flex-1 rounded-md px-2 py-1 text-left"
              >
                {sighting.title !== finding.title && <Untrusted text={sighting.title} className="line-clamp-1" />}
                <span className="block truncate text-muted text-xs leading-5">
                  {reporterOf(sighting)} · <RelativeTime at={sighting.createdAt} />
                  {sighting.commit && <Untrusted text={` · ${shortCommit(sighting.commit)}`} />}
                </span>
              </button>
              {sighting.id === evidence.sighting.id && splitButton(sighting.id)}
            </li>
          ))}
        </ol>
      </Part>
      {merged.length > 0 && (
        <Part title="Merged in">
          <ul aria-label="Merged in">
            {merged.map(({ id, title, sightingId }) => (
              <li key={id} className="flex items-center justify-between gap-2">
                <Untrusted text={title} className="line-clamp-2" />
                {splitButton(sightingId)}
              </li>
            ))}
          </ul>
        </Part>
      )}
    </>
  );
}
