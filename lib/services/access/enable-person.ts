import { z } from "zod";
import type { PersonView } from "@/lib/domain/views/access";
import { idSchema } from "@/lib/domain/views/common";
import { defineOperation } from "../operation";
import { changingAccess, toPersonView, updatePerson } from "./people";

export const enablePerson = defineOperation({
  permission: "access.manage",
  peopleOnly: true,
  input: z.strictObject({ id: idSchema }),
  run: ({ id }): Promise<PersonView> =>
    changingAccess(async (tx) => toPersonView(await updatePerson(tx, id, { disabledAt: null }))),
});
