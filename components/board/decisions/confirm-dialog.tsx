"use client";

import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useId, useState } from "react";
import { Untrusted } from "@/components/record/untrusted";
import { Button } from "@/components/ui/button";
import { Checkbox } from "@/components/ui/checkbox-field";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Notice } from "@/components/ui/notice";
import { Skeleton } from "@/components/ui/skeleton";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { Claim } from "../card/claim";
import { FindingFacts } from "../card/facts";
import { ModelReview } from "../card/model-review";
import { EvidenceView } from "../evidence/evidence";
import { findingQuery } from "../queries";

function Acknowledgement({ onConfirm }: { onConfirm: () => void }): ReactNode {
  const id = useId();
  const [acknowledged, setAcknowledged] = useState(false);
  return (
    <form
      className="flex flex-wrap items-center justify-between gap-3"
      onSubmit={(event) => {
        event.preventDefault();
        onConfirm();
      }}
    >
      <label htmlFor={id} className="flex items-center gap-2.5 font-medium">
        <Checkbox
          id={id}
          autoFocus
          checked={acknowledged}
          onChange={(event) => setAcknowledged(event.target.checked)}
        />
        I have checked the evidence, and the problem is real.
      </label>
      <DialogActions>
        <Button type="submit" variant="primary" disabled={!acknowledged}>
          Confirm finding
        </Button>
      </DialogActions>
    </form>
  );
}

type ConfirmDialogProps = { finding: FindingSummary; onConfirm: () => void; onClose: () => void };

/** There is nothing to acknowledge until the evidence shows. */
export function ConfirmDialog({ finding, onConfirm, onClose }: ConfirmDialogProps): ReactNode {
  const { data, error } = useQuery(findingQuery(finding.id));
  const lowered = finding.severity === "high" ? "" : "It once was of high severity, so it still takes this step. ";
  return (
    <Dialog
      title="Confirm a high-severity finding"
      description={`${lowered}The decision counts in every batch that sees it, and is logged under your name.`}
      width="wide"
      onClose={onClose}
    >
      {!data && (error ? <Notice tone="danger">{error.message}</Notice> : <Skeleton />)}
      {data && (
        <>
          <section
            // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
            tabIndex={0}
            aria-label="What you are confirming"
            className="relative mb-4 grid max-h-[58dvh] grid-cols-1 gap-5 overflow-y-auto rounded-lg border p-3.5 md:max-h-[76dvh] lg:grid-cols-2"
          >
            <div className="space-y-3.5">
              <Untrusted text={finding.title} className="block overflow-hidden font-semibold text-base" />
              <Claim sighting={data.evidence.sighting} />
              {data.review && <ModelReview review={data.review} />}
              <FindingFacts finding={data} evidence={data.evidence} />
            </div>
            <EvidenceView key={data.evidence.sighting.id} evidence={data.evidence} />
          </section>
          <Acknowledgement onConfirm={onConfirm} />
        </>
      )}
    </Dialog>
  );
}
