import { db } from "@/lib/db/client";
import type { Actor } from "@/lib/domain/permissions";
import { sha256 } from "../hash";

export async function personActor(id: string): Promise<Actor | null> {
  const person = await db().person.findUnique({ where: { id } });
  return person && { kind: "person", id, name: person.email, role: person.role };
}

export async function tokenActor(token: string): Promise<Actor | null> {
  const row = await db().token.findUnique({ where: { hash: sha256(token), revokedAt: null } });
  return row && { kind: "token", id: row.id, name: row.name, role: row.role };
}
