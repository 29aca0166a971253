import { z } from "zod";
import { db } from "@/lib/db/client";
import type { Person } from "@/lib/db/generated/client";
import { idSchema } from "@/lib/domain/views/common";

/** What a session cookie holds. It counts for as long as the person's `sessionVersion` stays the same. */
export const sessionSchema = z.object({ personId: idSchema, version: z.int() });
export type Session = z.infer<typeof sessionSchema>;

/** The part of an update that voids every session cookie of a person. */
export const END_SESSIONS = { sessionVersion: { increment: 1 } };

export function sessionOf({ id, sessionVersion }: Person): Session {
  return { personId: id, version: sessionVersion };
}

/** A cookie that is already void ends nothing, or whoever copied one could keep signing its person out. */
export async function endSessions({ personId: id, version }: Session): Promise<void> {
  await db().person.updateMany({ where: { id, sessionVersion: version }, data: END_SESSIONS });
}
