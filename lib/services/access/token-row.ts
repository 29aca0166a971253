import type { Token } from "@/lib/db/generated/client";
import type { TokenView } from "@/lib/domain/views/access";

export function tokenState({ expiresAt, revokedAt }: Token): TokenView["state"] {
  if (revokedAt) return "revoked";
  return expiresAt && expiresAt <= new Date() ? "expired" : "active";
}

export function toTokenView(row: Token): TokenView {
  return {
    id: row.id,
    name: row.name,
    role: row.role,
    state: tokenState(row),
    createdAt: row.createdAt.toISOString(),
    expiresAt: row.expiresAt?.toISOString() ?? null,
    lastUsedAt: row.lastUsedAt?.toISOString() ?? null,
    revokedAt: row.revokedAt?.toISOString() ?? null,
  };
}
