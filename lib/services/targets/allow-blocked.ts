import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { db } from "@/lib/db/client";
import { slugSchema } from "@/lib/domain/fields";
import {
  type AllowEntry,
  allowEntrySchema,
  targetSchema,
  type WriteException,
  writeExceptionSchema,
} from "@/lib/domain/target";
import type { TargetView } from "@/lib/domain/views/target";
import { defineOperation, parseInput } from "../operation";
import { guardSecretBinding } from "./secret-binding";
import { lockTarget, toTarget, toTargetColumns, toTargetView } from "./target-row";

/** Adds to a target what an event says would have admitted a blocked request. Doing it twice adds nothing. */
export const allowBlocked = defineOperation({
  permission: "target.allow_blocked",
  input: z
    .strictObject({
      slug: slugSchema,
      allowHost: allowEntrySchema.optional(),
      allowWrite: writeExceptionSchema.optional(),
    })
    .refine((input) => input.allowHost || input.allowWrite, {
      path: ["allowHost"],
      message: "Give allowHost or allowWrite.",
    }),
  async run({ slug, allowHost, allowWrite }, actor): Promise<TargetView> {
    const updated = await db().$transaction(async (tx) => {
      const row = await lockTarget(tx, slug);
      const before = toTarget(row);
      const target = parseInput(targetSchema, {
        ...before,
        allow: allowHost ? withHost(before.allow, allowHost) : before.allow,
        writeExceptions: allowWrite ? withWrite(before.writeExceptions, allowWrite) : before.writeExceptions,
      });
      guardSecretBinding(actor, target, before);
      const data = { ...toTargetColumns(target), version: row.version + 1 };
      return tx.target.update({ where: { id: row.id }, data });
    });
    return toTargetView(updated);
  },
});

/** A host is listed once. Its access can widen to `visit` and never narrows. */
function withHost(allow: AllowEntry[], entry: AllowEntry): AllowEntry[] {
  const index = allow.findIndex(({ host }) => host === entry.host);
  if (index === -1) return [...allow, entry];
  return entry.access === "visit" ? allow.with(index, entry) : allow;
}

function withWrite(exceptions: WriteException[], exception: WriteException): WriteException[] {
  return exceptions.some((listed) => isDeepStrictEqual(listed, exception)) ? exceptions : [...exceptions, exception];
}
