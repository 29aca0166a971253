import { subMinutes } from "date-fns/subMinutes";
import { db } from "@/lib/db/client";
import type { Token } from "@/lib/db/generated/client";
import type { Actor } from "@/lib/domain/permissions";
import { sha256 } from "../hash";
import type { Session } from "./sessions";
import { tokenState } from "./token-row";

export async function personActor({ personId: id, version }: Session): Promise<Actor | null> {
  const person = await db().person.findUnique({ where: { id, sessionVersion: version, disabledAt: null } });
  return person && { kind: "person", id, name: person.email, role: person.role };
}

export async function tokenActor(token: string): Promise<Actor | null> {
  const row = await db().token.findUnique({ where: { hash: sha256(token) } });
  if (!row || tokenState(row) !== "active") return null;
  await noteUse(row);
  return { kind: "token", id: row.id, name: row.name, role: row.role };
}

/** Once a minute at most, so that a script which polls does not turn each read into a write. */
async function noteUse({ id, lastUsedAt }: Token): Promise<void> {
  const now = new Date();
  if (lastUsedAt && lastUsedAt > subMinutes(now, 1)) return;
  await db().token.updateMany({ where: { id, lastUsedAt }, data: { lastUsedAt: now } });
}
