import type { ReactNode } from "react";
import { Avatar } from "@/components/ui/avatar";
import { Badge } from "@/components/ui/badge";
import { Notice } from "@/components/ui/notice";
import { Page, Section } from "@/components/ui/page";
import { Row, Rows } from "@/components/ui/rows";
import { sentenceCase } from "@/components/ui/wording";
import type { PersonView } from "@/lib/domain/views/access";
import { PasswordForm } from "./password-form";
import { signInMethods } from "./sign-in-methods";

export function AccountScreen({ person }: { person: PersonView }): ReactNode {
  return (
    <Page title="Account" narrow>
      <Rows>
        <Row title={person.email} leading={<Avatar name={person.email} />} detail={signInMethods(person)}>
          <Badge>{sentenceCase(person.role)}</Badge>
        </Row>
      </Rows>
      {person.hasPassword ? (
        <Section title="Password" description="Changing it signs you out in every other browser.">
          <PasswordForm />
        </Section>
      ) : (
        <Notice title="You have no password here">An admin can give you a link to choose one.</Notice>
      )}
    </Page>
  );
}
