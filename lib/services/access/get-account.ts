import { z } from "zod";
import { db } from "@/lib/db/client";
import type { PersonView } from "@/lib/domain/views/access";
import { defineOperation } from "../operation";
import { findPerson, toPersonView } from "./people";

/** The signed-in person. */
export const getAccount = defineOperation({
  permission: "read",
  peopleOnly: true,
  input: z.object({}),
  run: async (_input, { id }): Promise<PersonView> => toPersonView(await findPerson(db(), id)),
});
