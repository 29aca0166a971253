import { z } from "zod";
import { db } from "@/lib/db/client";
import type { Prisma } from "@/lib/db/generated/client";
import { can, roleSchema } from "@/lib/domain/permissions";
import type { Page } from "@/lib/domain/views/common";
import type { Assignee } from "@/lib/domain/views/finding";
import { defineOperation } from "../operation";

export const ASSIGNABLE = {
  disabledAt: null,
  role: { in: roleSchema.options.filter((role) => can({ role }, "finding.decide")) },
} satisfies Prisma.PersonWhereInput;

/** The people who can decide a finding, by name alone. */
export const listAssignees = defineOperation({
  permission: "read",
  input: z.strictObject({}),
  async run(): Promise<Page<Assignee>> {
    const people = await db().person.findMany({ where: ASSIGNABLE, orderBy: { email: "asc" } });
    return { items: people.map(({ id, email }) => ({ id, name: email })), nextCursor: null };
  },
});
