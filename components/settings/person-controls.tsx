"use client";

import { type ReactNode, useState } from "react";
import { toast } from "sonner";
import { disablePersonAction, resetPasswordAction, setRoleAction } from "@/app/(app)/settings/actions";
import { type Role, roleSchema } from "@/lib/domain/permissions";
import type { PersonView } from "@/lib/domain/views/access";
import { InviteLink } from "./invite-link";
import { RoleSelect } from "./role-field";
import { RowAction } from "./row-action";
import { useChange } from "./use-change";

function RoleChoice({ person: { id, email, role } }: { person: PersonView }): ReactNode {
  const change = useChange(setRoleAction);
  // The choice shows until the server reports another role than the one it was made over.
  const [choice, setChoice] = useState({ over: role, role });
  if (choice.over !== role) setChoice({ over: role, role });

  function choose(chosen: Role): void {
    setChoice({ over: role, role: chosen });
    change.mutate(
      { id, role: chosen },
      {
        onSuccess: () => toast.success(`${email} now has the ${chosen} role`),
        onError: () => setChoice({ over: role, role }),
      },
    );
  }

  return (
    <RoleSelect
      aria-label={`Role of ${email}`}
      className="w-28 text-ink text-sm max-sm:order-first"
      value={choice.role}
      onChange={(event) => choose(roleSchema.parse(event.target.value))}
    />
  );
}

export function PersonControls({ person }: { person: PersonView }): ReactNode {
  const { id, email } = person;
  return (
    <>
      <RowAction
        verb="Reset password"
        name={`Reset password of ${email}`}
        consequence="Their password and sessions stop working at once. You get a link with which they choose a new one."
        confirmLabel="Create reset link"
        action={() => resetPasswordAction({ id })}
        showResult={(invite) => <InviteLink label="Reset link" invite={invite} />}
      />
      <RowAction
        verb="Disable"
        name={`Disable ${email}`}
        consequence="They are signed out at once and cannot sign in. Their decisions stay, and so do tokens that they made."
        confirmLabel="Disable person"
        action={() => disablePersonAction({ id })}
      />
      <RoleChoice person={person} />
    </>
  );
}
