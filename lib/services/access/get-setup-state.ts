import { z } from "zod";
import { db } from "@/lib/db/client";
import type { SetupState } from "@/lib/domain/views/access";
import { defineOperation } from "../operation";
import { adminExists } from "./people";

export const getSetupState = defineOperation({
  permission: "anyone",
  input: z.object({}),
  async run(): Promise<SetupState> {
    return { needsAdmin: !(await adminExists(db())) };
  },
});
