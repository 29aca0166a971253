"use client";

import type { ReactNode } from "react";
import { useForm } from "react-hook-form";
import { Untrusted } from "@/components/record/untrusted";
import { useCan } from "@/components/shell/can";
import { GrantField } from "@/components/ui/checkbox-field";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form, Submit } from "@/components/ui/form";
import { Textarea } from "@/components/ui/inputs";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { submitOnEnter } from "../submit-on-enter";

type Rejection = { reason: string; asNote: boolean };

type RejectDialogProps = {
  findings: FindingSummary[];
  unsavedReason?: string;
  onReject: (rejection: Rejection) => void;
  onClose: () => void;
};

// The dialog closes before the server answers, so the one likely mistake is caught here.
const NEEDS_REASON = { validate: (reason: string) => reason.trim() !== "" || "Say why you reject this finding." };

export function RejectDialog({ findings, unsavedReason = "", onReject, onClose }: RejectDialogProps): ReactNode {
  const form = useForm<Rejection>({ defaultValues: { reason: unsavedReason, asNote: false } });
  const mayNote = useCan("target.write");
  const only = findings.length === 1 ? findings[0] : undefined;
  return (
    <Dialog
      title={only ? "Reject this finding" : `Reject ${findings.length} findings`}
      description="Later sightings stay quiet, unless one is more severe."
      onClose={onClose}
    >
      <Form form={form} onSubmit={async (rejection) => onReject(rejection)}>
        {only && <Untrusted text={only.title} className="line-clamp-2 border-line-strong border-l-2 pl-2.5" />}
        <Field name="reason" label="Reason" hint="Enter rejects. Shift+Enter starts a new line." options={NEEDS_REASON}>
          <Textarea placeholder="Works as intended: guests cannot save a basket." onKeyDown={submitOnEnter} />
        </Field>
        {only && mayNote && (
          <GrantField
            name="asNote"
            label="Also note the reason as intended behaviour"
            warning="Personas and the reviewer model read the target’s notes. Undo does not remove one."
          />
        )}
        <DialogActions>
          <Submit variant="danger">{only ? "Reject finding" : "Reject findings"}</Submit>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
