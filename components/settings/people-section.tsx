"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { invitePersonAction } from "@/app/(app)/settings/actions";
import { withQuery } from "@/components/data/api";
import { unwrap } from "@/components/data/unwrap";
import { Badge } from "@/components/ui/badge";
import { Field } from "@/components/ui/field";
import { Form, FormFailure, Submit } from "@/components/ui/form";
import { Input } from "@/components/ui/inputs";
import { Section } from "@/components/ui/page";
import { RelativeTime } from "@/components/ui/relative-time";
import { Row, Rows } from "@/components/ui/rows";
import { sentenceCase } from "@/components/ui/wording";
import type { NewInvite, People } from "@/lib/domain/views/access";
import { RoleField } from "./role-field";
import { ShownOnce } from "./shown-once";

type InviteValues = Pick<NewInvite, "email" | "role">;

export function PeopleSection({ people, invites }: People): ReactNode {
  const router = useRouter();
  const [created, setCreated] = useState<NewInvite>();
  const form = useForm<InviteValues>({ defaultValues: { email: "", role: "reviewer" } });

  async function invite(values: InviteValues): Promise<void> {
    setCreated(await unwrap(invitePersonAction(values)));
    form.resetField("email");
    router.refresh();
  }

  return (
    <Section title="People" description="Walkon sends no email. You get a link to pass on.">
      <Form form={form} onSubmit={invite} className="card space-y-3 p-4">
        <div className="flex flex-wrap gap-3">
          <Field name="email" label="Email" className="flex-1 basis-56">
            <Input type="email" placeholder="name@example.com" />
          </Field>
          <RoleField />
          <Submit variant="secondary" className="mt-6 w-28">
            Invite
          </Submit>
        </div>
        <FormFailure />
        {created && (
          <ShownOnce
            label="Invite link"
            value={withQuery(`${location.origin}/invite`, { code: created.code, email: created.email })}
            advice={`Send it to ${created.email}. It works once.`}
          />
        )}
      </Form>
      <Rows>
        {people.map(({ id, email, role }) => (
          <Row key={id} title={email}>
            <Badge>{sentenceCase(role)}</Badge>
          </Row>
        ))}
        {invites.map(({ email, role, expiresAt }) => (
          <Row key={email} title={email}>
            <span>
              Invited, link expires <RelativeTime at={expiresAt} />
            </span>
            <Badge>{sentenceCase(role)}</Badge>
          </Row>
        ))}
      </Rows>
    </Section>
  );
}
