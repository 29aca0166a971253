"use client";

import type { ReactNode } from "react";
import { enablePersonAction, withdrawInviteAction } from "@/app/(app)/settings/actions";
import { Avatar } from "@/components/ui/avatar";
import { Badge } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Row, Rows } from "@/components/ui/rows";
import type { InviteView, People, PersonView } from "@/lib/domain/views/access";
import { PersonControls } from "./person-controls";
import { FixedRole } from "./role-field";
import { RowAction } from "./row-action";
import { signInMethods } from "./sign-in-methods";
import { useChange } from "./use-change";
import { When } from "./when";

/** An admin's own row has no controls, so that one slip cannot lock them out. */
function EnabledRow({ person, reset, isSelf }: { person: PersonView; reset?: InviteView; isSelf: boolean }): ReactNode {
  const detail = <When label="Reset link expires" at={reset?.expiresAt} otherwise={signInMethods(person)} />;
  return (
    <Row title={person.email} leading={<Avatar name={person.email} />} detail={detail}>
      {isSelf ? (
        <>
          <Badge>You</Badge>
          <FixedRole value={person.role} />
        </>
      ) : (
        <PersonControls person={person} />
      )}
    </Row>
  );
}

function InvitedRow({ invite: { email, role, expiresAt } }: { invite: InviteView }): ReactNode {
  const detail = <When label="Invited · link expires" at={expiresAt} />;
  return (
    <Row title={email} leading={<Avatar name={email} tone="neutral" />} detail={detail}>
      <RowAction
        verb="Withdraw"
        name={`Withdraw the invite of ${email}`}
        consequence="The link stops working at once. You can invite them again."
        confirmLabel="Withdraw invite"
        action={() => withdrawInviteAction({ email })}
      />
      <FixedRole value={role} />
    </Row>
  );
}

function DisabledRow({ person: { id, email, role, disabledAt } }: { person: PersonView }): ReactNode {
  const enable = useChange(() => enablePersonAction({ id }));
  return (
    <Row
      title={email}
      leading={<Avatar name={email} tone="neutral" />}
      detail={<When label="Disabled" at={disabledAt} />}
    >
      <Button
        className="text-ink"
        size="small"
        aria-label={`Enable ${email}`}
        busy={enable.isPending}
        onClick={() => enable.mutate()}
      >
        Enable
      </Button>
      <FixedRole value={role} />
    </Row>
  );
}

export type PeopleProps = People & { selfId: string };

export function PeopleRows({ people, invites, selfId }: PeopleProps): ReactNode {
  const inviteOf = new Map(invites.map((invite) => [invite.email, invite]));
  const emails = new Set(people.map(({ email }) => email));
  return (
    <Rows>
      {people.map(
        (person) =>
          !person.disabledAt && (
            <EnabledRow
              key={person.id}
              person={person}
              reset={inviteOf.get(person.email)}
              isSelf={person.id === selfId}
            />
          ),
      )}
      {invites.map((invite) => !emails.has(invite.email) && <InvitedRow key={invite.email} invite={invite} />)}
      {people.map((person) => person.disabledAt && <DisabledRow key={person.id} person={person} />)}
    </Rows>
  );
}
