"use client";

import { useMutation, useQuery } from "@tanstack/react-query";
import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { mergeFindingsAction } from "@/app/(app)/board/actions";
import { unwrap } from "@/components/data/unwrap";
import { StateBadge } from "@/components/record/badges";
import { Untrusted } from "@/components/record/untrusted";
import { Can } from "@/components/shell/can";
import { Button } from "@/components/ui/button";
import { Dialog } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import type { FindingSummary, FindingView } from "@/lib/domain/views/finding";
import { findingQuery } from "../queries";
import { seen } from "../seen";
import { Claim } from "./claim";
import { Part } from "./part";
import { useRefresh } from "./use-refresh";

type Pair = [FindingSummary, FindingSummary];

function Side({ finding, children }: { finding: FindingSummary; children: ReactNode }): ReactNode {
  const { data, error } = useQuery(findingQuery(finding.id));
  return (
    <div className="flex min-w-0 flex-col gap-2 overflow-hidden rounded-lg border p-3">
      <p className="flex items-center gap-1.5">
        <StateBadge state={finding.severity} />
        <StateBadge state={finding.status} />
        <Untrusted text={finding.route} className="truncate font-mono text-muted text-xs" />
      </p>
      <Untrusted text={finding.title} className="font-semibold" />
      <div className="flex-1">
        {data ? <Claim sighting={data.evidence.sighting} /> : error ? <p>{error.message}</p> : <Skeleton />}
      </div>
      {children}
    </div>
  );
}

type MergeDialogProps = { pair: Pair; onMerged: (id: string) => void; onClose: () => void };

function MergeDialog({ pair: [open, other], onMerged, onClose }: MergeDialogProps): ReactNode {
  const refresh = useRefresh();
  const merge = useMutation({
    mutationFn: ([kept, merged]: Pair) =>
      unwrap(mergeFindingsAction({ ...seen(merged), into: kept.id, intoVersion: kept.version })),
    async onSuccess({ id }) {
      onMerged(id);
      await refresh();
      onClose();
      toast.success("Merged");
    },
    onError: refresh,
  });
  return (
    <Dialog
      title="Merge two findings"
      description="The one you keep takes the other’s sightings, now and later. It goes back to pending if its decision does not cover them."
      width="medium"
      onClose={onClose}
    >
      <div className="space-y-3">
        <div className="grid gap-3 sm:grid-cols-2">
          <Side finding={open}>
            <Button disabled={merge.isPending} onClick={() => merge.mutate([open, other])}>
              Keep the open finding
            </Button>
          </Side>
          <Side finding={other}>
            <Button disabled={merge.isPending} onClick={() => merge.mutate([other, open])}>
              Keep the suggested finding
            </Button>
          </Side>
        </div>
        {merge.error && <Notice tone="danger">{merge.error.message}</Notice>}
      </div>
    </Dialog>
  );
}

export function Duplicates({ finding, onOpen }: { finding: FindingView; onOpen: (id: string) => void }): ReactNode {
  const [pair, setPair] = useState<Pair>();
  return (
    <>
      {finding.duplicates.length > 0 && (
        <Part title="Likely duplicates">
          <ul aria-label="Likely duplicates" className="space-y-2">
            {finding.duplicates.map((other) => (
              <li key={other.id} className="flex items-start justify-between gap-2">
                <button type="button" onClick={() => onOpen(other.id)} className="group min-w-0 text-left">
                  <Untrusted text={other.title} className="line-clamp-2 group-hover:underline" />
                  <span className="block text-muted text-xs first-letter:uppercase">
                    {other.status} · {other.why}
                  </span>
                </button>
                <Can permission="finding.edit">
                  <Button variant="ghost" size="small" onClick={() => setPair([finding, other])}>
                    Merge…
                  </Button>
                </Can>
              </li>
            ))}
          </ul>
        </Part>
      )}
      {pair && <MergeDialog pair={pair} onMerged={onOpen} onClose={() => setPair(undefined)} />}
    </>
  );
}
