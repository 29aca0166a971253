import { z } from "zod";
import { db } from "@/lib/db/client";
import { codeSchema, type InviteState } from "@/lib/domain/views/access";
import { defineOperation } from "../operation";
import { inviteState } from "./invites";

/** What a one-time link is good for. Looking does not use it up. */
export const getInvite = defineOperation({
  permission: "anyone",
  input: z.strictObject({ code: codeSchema }),
  run: ({ code }): Promise<InviteState> => inviteState(db(), code),
});
