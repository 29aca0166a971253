import type { ReactNode } from "react";
import { revokeTokenAction } from "@/app/(app)/settings/actions";
import { Badge } from "@/components/ui/badge";
import { Row } from "@/components/ui/rows";
import type { TokenView } from "@/lib/domain/views/access";
import { FixedRole } from "./role-field";
import { RowAction } from "./row-action";
import { When } from "./when";

const ENDINGS = { active: "Expires", expired: "Expired", revoked: "Revoked" };

export function TokenRow({ token }: { token: TokenView }): ReactNode {
  const { id, name, role, state, expiresAt, lastUsedAt, revokedAt } = token;
  const detail = (
    <>
      <When label="Last used" at={lastUsedAt} otherwise="Never used" /> ·{" "}
      <When label={ENDINGS[state]} at={revokedAt ?? expiresAt} otherwise="Never expires" />
    </>
  );
  return (
    <Row title={name} detail={detail}>
      {state === "active" ? (
        <RowAction
          verb="Revoke"
          name={`Revoke ${name}`}
          consequence="Whatever uses this token stops working at once. This cannot be undone."
          confirmLabel="Revoke token"
          action={() => revokeTokenAction({ id })}
        />
      ) : (
        <Badge tone={state === "expired" ? "warning" : "neutral"}>{ENDINGS[state]}</Badge>
      )}
      <FixedRole value={role} />
    </Row>
  );
}
