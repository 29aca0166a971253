import type { Token } from "@/lib/db/generated/client";
import type { TokenView } from "@/lib/domain/views/access";

export function toTokenView({ id, name, role, createdAt, revokedAt }: Token): TokenView {
  return { id, name, role, createdAt: createdAt.toISOString(), revokedAt: revokedAt?.toISOString() ?? null };
}
