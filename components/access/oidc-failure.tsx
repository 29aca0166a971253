import type { ReactNode } from "react";
import { Notice } from "@/components/ui/notice";
import type { ErrorCode } from "@/lib/domain/errors";

const REASONS = new Map<unknown, string>([
  ["not_found", "Nobody with that account’s email has been invited. Ask an admin for an invite."],
  ["unauthenticated", "Your identity provider has not verified that account’s email."],
  ["forbidden", "This account is disabled. An admin can enable it again."],
  ["conflict", "Another account already signs in with that email. An admin can unlink it with a password reset."],
] satisfies [ErrorCode, string][]);

/** `code` comes from the address, so it only picks a sentence and is never shown. */
export function OidcFailure({ code }: { code: unknown }): ReactNode {
  return (
    <Notice tone="danger" title="Single sign-on failed">
      {REASONS.get(code) ?? "It was cancelled or did not finish. If this goes on, Walkon’s log has the cause."}
    </Notice>
  );
}
