"use client";

import { type ReactNode, useState } from "react";
import { Button } from "@/components/ui/button";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import type { ActionResult } from "@/lib/transport/action";
import { useChange } from "./use-change";

type QuestionProps<Data> = {
  /** The button's name and the dialog's title. It starts with the verb. */
  name: string;
  consequence: string;
  confirmLabel: string;
  action: () => Promise<ActionResult<Data>>;
  /** Keeps the dialog open, to show what the action gave. */
  showResult?: (data: Data) => ReactNode;
};

function Question<Data>({
  name,
  consequence,
  confirmLabel,
  action,
  showResult,
  onClose,
}: QuestionProps<Data> & { onClose: () => void }): ReactNode {
  const change = useChange(action);
  const confirm = (): void => change.mutate(undefined, { onSuccess: showResult ? undefined : onClose });
  return (
    <Dialog title={name} description={consequence} onClose={onClose}>
      {change.isSuccess && showResult ? (
        showResult(change.data)
      ) : (
        <DialogActions>
          <Button variant="danger" busy={change.isPending} onClick={confirm}>
            {confirmLabel}
          </Button>
        </DialogActions>
      )}
    </Dialog>
  );
}

/** A button in a row that asks before it acts. */
export function RowAction<Data>({ verb, ...question }: QuestionProps<Data> & { verb: string }): ReactNode {
  const [asking, setAsking] = useState(false);
  return (
    <>
      <Button className="text-ink" size="small" aria-label={question.name} onClick={() => setAsking(true)}>
        {verb}
      </Button>
      {asking && <Question {...question} onClose={() => setAsking(false)} />}
    </>
  );
}
