"use client";

import type { KeyboardEvent, ReactNode } from "react";
import { useForm, useWatch } from "react-hook-form";
import { Untrusted } from "@/components/record/untrusted";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form, FormFailure, Submit } from "@/components/ui/form";
import { Textarea } from "@/components/ui/inputs";
import type { FindingView } from "@/lib/domain/views/finding";
import { EvidenceSteps } from "./evidence";
import { FindingClaim } from "./finding-details";
import type { Decisions } from "./use-decisions";

type DecisionDialogProps = { finding: FindingView; decide: Decisions["decide"]; onClose: () => void };

export function ConfirmDialog({ finding, decide, onClose }: DecisionDialogProps): ReactNode {
  const form = useForm({ defaultValues: { acknowledged: false } });
  const acknowledged = useWatch({ control: form.control, name: "acknowledged" });
  return (
    <Dialog
      title="Confirm a high-severity finding"
      description="Every batch that sees it will count as failed, and the decision is logged under your name."
      width="medium"
      onClose={onClose}
    >
      <section
        // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls
        tabIndex={0}
        aria-label="What you are confirming"
        className="relative mb-4 max-h-[58dvh] space-y-3 overflow-y-auto rounded-lg border p-3.5"
      >
        <Untrusted text={finding.title} className="block font-semibold" />
        <FindingClaim sighting={finding.evidence.sighting} />
        <EvidenceSteps evidence={finding.evidence} />
      </section>
      <Form form={form} onSubmit={(values) => decide(finding, { status: "confirmed", ...values }).then(onClose)}>
        <label className="flex items-center gap-2.5 font-medium">
          <input type="checkbox" {...form.register("acknowledged")} className="size-4 shrink-0 accent-accent-solid" />I
          have checked the evidence, and the problem is real.
        </label>
        <FormFailure />
        <DialogActions>
          <Submit disabled={!acknowledged}>Confirm finding</Submit>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

function submitOnEnter(event: KeyboardEvent<HTMLTextAreaElement>): void {
  if (event.key !== "Enter" || event.shiftKey || event.nativeEvent.isComposing) return;
  event.preventDefault();
  event.currentTarget.form?.querySelector<HTMLElement>("[type=submit]")?.click();
}

export function RejectDialog({ finding, decide, onClose }: DecisionDialogProps): ReactNode {
  const form = useForm({ defaultValues: { reason: "" } });
  return (
    <Dialog
      title="Reject this finding"
      description="It leaves the queue, and your reason goes in its log."
      onClose={onClose}
    >
      <Form form={form} onSubmit={(values) => decide(finding, { status: "rejected", ...values }).then(onClose)}>
        <Field name="reason" label="Reason" hint="Enter rejects. Shift+Enter starts a new line.">
          <Textarea placeholder="Works as intended: guests cannot save a basket." onKeyDown={submitOnEnter} />
        </Field>
        <FormFailure />
        <DialogActions>
          <Submit variant="danger">Reject finding</Submit>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
