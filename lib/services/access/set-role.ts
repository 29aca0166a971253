import { z } from "zod";
import { roleSchema } from "@/lib/domain/permissions";
import type { PersonView } from "@/lib/domain/views/access";
import { idSchema } from "@/lib/domain/views/common";
import { defineOperation } from "../operation";
import { changingAccess, toPersonView, updatePerson } from "./people";

export const setRole = defineOperation({
  permission: "access.manage",
  peopleOnly: true,
  input: z.strictObject({ id: idSchema, role: roleSchema }),
  run: ({ id, role }): Promise<PersonView> =>
    changingAccess(async (tx) => toPersonView(await updatePerson(tx, id, { role }))),
});
