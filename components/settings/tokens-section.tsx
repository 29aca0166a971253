"use client";

import { useMutation } from "@tanstack/react-query";
import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { createTokenAction, revokeTokenAction } from "@/app/(app)/settings/actions";
import { unwrap } from "@/components/data/unwrap";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Dialog, DialogActions } from "@/components/ui/dialog";
import { Field } from "@/components/ui/field";
import { Form, FormFailure, Submit } from "@/components/ui/form";
import { Input } from "@/components/ui/inputs";
import { Section } from "@/components/ui/page";
import { RelativeTime } from "@/components/ui/relative-time";
import { Row, Rows } from "@/components/ui/rows";
import { sentenceCase } from "@/components/ui/wording";
import type { NewToken, TokenView } from "@/lib/domain/views/access";
import { RoleField } from "./role-field";
import { ShownOnce } from "./shown-once";

function RevokeButton({ token: { id, name } }: { token: TokenView }): ReactNode {
  const router = useRouter();
  const [asking, setAsking] = useState(false);
  const revoke = useMutation({
    mutationFn: () => unwrap(revokeTokenAction({ id })),
    onSuccess: () => router.refresh(),
  });
  return (
    <>
      <Button size="small" aria-label={`Revoke ${name}`} onClick={() => setAsking(true)}>
        Revoke
      </Button>
      {asking && (
        <Dialog
          title={`Revoke ${name}?`}
          description="Whatever uses this token stops working at once. This cannot be undone."
          onClose={() => setAsking(false)}
        >
          <DialogActions>
            <Button variant="danger" busy={revoke.isPending || revoke.isSuccess} onClick={() => revoke.mutate()}>
              Revoke token
            </Button>
          </DialogActions>
        </Dialog>
      )}
    </>
  );
}

type TokenValues = Pick<TokenView, "name" | "role">;

export function TokensSection({ tokens }: { tokens: TokenView[] }): ReactNode {
  const router = useRouter();
  const [created, setCreated] = useState<NewToken>();
  const form = useForm<TokenValues>({ defaultValues: { name: "", role: "operator" } });

  async function create(values: TokenValues): Promise<void> {
    setCreated(await unwrap(createTokenAction(values)));
    form.resetField("name");
    router.refresh();
  }

  return (
    <Section title="API tokens" description="For CI and scripts. No token can decide a high-severity finding.">
      <Form form={form} onSubmit={create} className="card space-y-3 p-4">
        <div className="flex flex-wrap gap-3">
          <Field name="name" label="Name" className="flex-1 basis-56">
            <Input placeholder="Nightly CI" />
          </Field>
          <RoleField />
          <Submit variant="secondary" className="mt-6 w-28">
            Create token
          </Submit>
        </div>
        <FormFailure />
        {created && (
          <ShownOnce label="New token" value={created.token} advice="Send it as Authorization: Bearer <token>." />
        )}
      </Form>
      <Rows>
        {tokens.length === 0 && <li className="p-3.5 text-muted">No tokens yet.</li>}
        {tokens.map((token) => (
          <Row key={token.id} title={token.name}>
            <span>
              {token.revokedAt ? "Revoked" : "Created"} <RelativeTime at={token.revokedAt ?? token.createdAt} />
            </span>
            <Badge>{sentenceCase(token.role)}</Badge>
            {!token.revokedAt && <RevokeButton token={token} />}
          </Row>
        ))}
      </Rows>
    </Section>
  );
}
