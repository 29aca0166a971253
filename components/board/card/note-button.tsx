"use client";

import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { noteAsIntendedAction } from "@/app/(app)/board/actions";
import { unwrap } from "@/components/data/unwrap";
import { Button } from "@/components/ui/button";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form, FormFailure, Submit } from "@/components/ui/form";
import { Textarea } from "@/components/ui/inputs";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { removeInvisible } from "@/lib/text/invisible";
import { useRefresh } from "./use-refresh";

type NoteProps = { finding: FindingSummary; reason: string };

function NoteDialog({ finding: { id, target }, reason, onClose }: NoteProps & { onClose: () => void }): ReactNode {
  const refresh = useRefresh();
  const form = useForm({ defaultValues: { note: removeInvisible(reason) } });
  return (
    <Dialog
      title="Note as intended behaviour"
      description={`Personas and the reviewer model take the notes of ${target} as your own words.`}
      onClose={onClose}
    >
      <Form form={form} onSubmit={({ note }) => unwrap(noteAsIntendedAction({ id, note })).then(refresh).then(onClose)}>
        <Field name="note" label="Note">
          <Textarea />
        </Field>
        <FormFailure />
        <DialogActions>
          <Submit>Add note</Submit>
        </DialogActions>
      </Form>
    </Dialog>
  );
}

export function NoteButton(props: NoteProps): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button onClick={() => setOpen(true)}>Note as intended…</Button>
      {open && <NoteDialog {...props} onClose={() => setOpen(false)} />}
    </>
  );
}
