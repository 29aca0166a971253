"use client";

import { type ReactNode, useRef, useState } from "react";
import { useForm } from "react-hook-form";
import { assignFindingAction, editFindingAction, linkTicketAction } from "@/app/(app)/board/actions";
import { unwrap } from "@/components/data/unwrap";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form, FormFailure, Submit } from "@/components/ui/form";
import { Input, Select } from "@/components/ui/inputs";
import { sentenceCase } from "@/components/ui/wording";
import { severitySchema } from "@/lib/domain/finding";
import type { Assignee, FindingSummary } from "@/lib/domain/views/finding";
import { removeInvisible } from "@/lib/text/invisible";
import { oneLine } from "@/lib/text/shorten";
import { seen } from "../seen";
import { useRefresh } from "./use-refresh";

type Values = Pick<FindingSummary, "title" | "severity"> & { assignee: string; url: string };

/** A field cannot show invisible characters as such, so it starts without them. */
function valuesOf({ title, severity, assignee, ticketUrl }: FindingSummary): Values {
  return { title: oneLine(removeInvisible(title)), severity, assignee: assignee?.id ?? "", url: ticketUrl ?? "" };
}

type EditDialogProps = { finding: FindingSummary; assignees: Assignee[]; onClose: () => void };

export function EditDialog({ finding, assignees, onClose }: EditDialogProps): ReactNode {
  const refresh = useRefresh();
  const form = useForm({ defaultValues: valuesOf(finding) });
  // As it was on opening, or after the last part that was saved.
  const saved = useRef(finding);
  // Someone who has since been disabled stays the assignee until that is changed.
  const [people] = useState(() =>
    finding.assignee && !assignees.some(({ id }) => id === finding.assignee?.id)
      ? [finding.assignee, ...assignees]
      : assignees,
  );

  async function save({ title, severity, assignee, url }: Values): Promise<void> {
    const before = valuesOf(saved.current);
    if (url.trim() !== before.url) {
      saved.current = await unwrap(linkTicketAction({ ...seen(saved.current), url: url.trim() || null }));
    }
    if (title !== before.title || severity !== before.severity) {
      const edit = { severity, title: title === before.title ? undefined : title };
      saved.current = await unwrap(editFindingAction({ ...seen(saved.current), ...edit }));
    }
    if (assignee !== before.assignee) {
      saved.current = await unwrap(assignFindingAction({ ...seen(saved.current), assignee: assignee || null }));
    }
  }

  return (
    <Dialog title="Edit this finding" description="Each change goes in its history." onClose={onClose}>
      <Form form={form} onSubmit={(values) => save(values).finally(refresh).then(onClose)}>
        <Field name="title" label="Title">
          <Input />
        </Field>
        <div className="grid grid-cols-[7rem_minmax(0,1fr)] gap-3">
          <Field name="severity" label="Severity">
            <Select>
              {severitySchema.options.toReversed().map((severity) => (
                <option key={severity} value={severity}>
                  {sentenceCase(severity)}
                </option>
              ))}
            </Select>
          </Field>
          <Field name="assignee" label="Assignee">
            <Select>
              <option value="">Nobody</option>
              {people.map(({ id, name }) => (
                <option key={id} value={id}>
                  {name}
                </option>
              ))}
            </Select>
          </Field>
        </div>
        <Field name="url" label="Ticket link">
          <Input type="url" placeholder="https://tracker.example/SHOP-42" />
        </Field>
        <FormFailure />
        <DialogActions>
          <Submit>Save</Submit>
        </DialogActions>
      </Form>
    </Dialog>
  );
}
