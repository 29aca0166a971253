"use client";

import { useRouter } from "next/navigation";
import { type ReactNode, useState } from "react";
import { useForm } from "react-hook-form";
import { invitePersonAction } from "@/app/(app)/settings/actions";
import { unwrap } from "@/components/data/unwrap";
import { Field } from "@/components/ui/field";
import { Form, FormFailure, Submit } from "@/components/ui/form";
import { Input } from "@/components/ui/inputs";
import { Section } from "@/components/ui/page";
import type { NewInvite } from "@/lib/domain/views/access";
import { InviteLink } from "./invite-link";
import { type PeopleProps, PeopleRows } from "./people-rows";
import { RoleField } from "./role-field";

type InviteValues = Pick<NewInvite, "email" | "role">;

export function PeopleSection(people: PeopleProps): ReactNode {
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
        {created && <InviteLink label="Invite link" invite={created} />}
      </Form>
      <PeopleRows {...people} />
    </Section>
  );
}
