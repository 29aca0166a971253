"use client";

import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useRef } from "react";
import { useForm, useWatch } from "react-hook-form";
import { commentOnFindingAction } from "@/app/(app)/board/actions";
import { unwrap } from "@/components/data/unwrap";
import { Untrusted, UntrustedFrame } from "@/components/record/untrusted";
import { useCan } from "@/components/shell/can";
import { Field } from "@/components/ui/field";
import { Form, Submit } from "@/components/ui/form";
import { Textarea } from "@/components/ui/inputs";
import { RelativeTime } from "@/components/ui/relative-time";
import type { ChangeView, FindingView } from "@/lib/domain/views/finding";
import { useKey } from "../keys";
import { submitOnEnter } from "../submit-on-enter";
import { describeChange, detailOf } from "./describe-change";
import { Part } from "./part";
import { useRefresh } from "./use-refresh";

function CommentForm({ id }: { id: string }): ReactNode {
  const refresh = useRefresh();
  const form = useForm({ defaultValues: { text: "" } });
  const text = useWatch({ control: form.control, name: "text" });
  // A mutation reports its failure even after the reviewer has moved to another card.
  const comment = useMutation({ mutationFn: () => unwrap(commentOnFindingAction({ id, text })) });
  const box = useRef<HTMLDivElement>(null);
  const field = (): HTMLElement | null | undefined => box.current?.querySelector("textarea");
  useKey("comment", () => field()?.focus());

  async function send(): Promise<void> {
    // The keys go back to the board at once.
    field()?.blur();
    await comment.mutateAsync();
    form.reset();
    await refresh();
  }

  return (
    <div ref={box}>
      <Form form={form} onSubmit={send} className="space-y-2">
        <Field name="text" label="Comment" hideLabel>
          <Textarea
            placeholder="Add a comment"
            className="min-h-8! resize-none"
            onKeyDown={(event) => (event.key === "Escape" ? event.currentTarget.blur() : submitOnEnter(event))}
          />
        </Field>
        {text.trim() && <Submit size="small">Add comment</Submit>}
      </Form>
    </div>
  );
}

function Entry({ change, onOpen }: { change: ChangeView; onOpen: (id: string) => void }): ReactNode {
  const detail = detailOf(change);
  const otherId = change.kind.startsWith("split") && change.otherId;
  const text = detail && <Untrusted text={detail} />;
  return (
    <li className="space-y-1">
      <p className="wrap-anywhere text-muted text-xs">
        {describeChange(change)} · <RelativeTime at={change.createdAt} />
      </p>
      {text && change.by.kind === "model" && (
        <UntrustedFrame label="Its reasons" author="model" prose>
          {text}
        </UntrustedFrame>
      )}
      {text && change.by.kind !== "model" && (
        <p className="overflow-hidden whitespace-pre-wrap border-line-strong border-l-2 pl-2.5">
          {otherId ? (
            <button type="button" className="text-left hover:underline" onClick={() => onOpen(otherId)}>
              {text}
            </button>
          ) : (
            text
          )}
        </p>
      )}
    </li>
  );
}

export function History({ finding, onOpen }: { finding: FindingView; onOpen: (id: string) => void }): ReactNode {
  const mayComment = useCan("finding.edit");
  if (!mayComment && finding.history.length === 0) return null;
  return (
    <Part title="History">
      {mayComment && <CommentForm id={finding.id} />}
      <ol aria-label="History" className="space-y-2.5">
        {finding.history.map((change) => (
          <Entry key={change.id} change={change} onOpen={onOpen} />
        ))}
      </ol>
    </Part>
  );
}
