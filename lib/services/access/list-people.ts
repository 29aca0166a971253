import { z } from "zod";
import { db } from "@/lib/db/client";
import type { People } from "@/lib/domain/views/access";
import { defineOperation } from "../operation";
import { toPersonView } from "./people";

export const listPeople = defineOperation({
  permission: "access.manage",
  peopleOnly: true,
  input: z.object({}),
  async run(): Promise<People> {
    const people = await db().person.findMany({ orderBy: { email: "asc" } });
    const invites = await db().invite.findMany({ where: { expiresAt: { gt: new Date() } }, orderBy: { email: "asc" } });
    return {
      people: people.map(toPersonView),
      invites: invites.flatMap(({ email, role, expiresAt }) =>
        email ? [{ email, role, expiresAt: expiresAt.toISOString() }] : [],
      ),
    };
  },
});
