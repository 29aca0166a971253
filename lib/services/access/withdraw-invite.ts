import { z } from "zod";
import { WalkonError } from "@/lib/domain/errors";
import { emailSchema } from "@/lib/domain/views/access";
import { defineOperation } from "../operation";
import { changingAccess } from "./people";

export const withdrawInvite = defineOperation({
  permission: "access.manage",
  peopleOnly: true,
  input: z.strictObject({ email: emailSchema }),
  run: ({ email }): Promise<void> =>
    changingAccess(async (tx) => {
      const { count } = await tx.invite.deleteMany({ where: { email } });
      if (count === 0) throw new WalkonError("not_found", "This invite has already been accepted or withdrawn.");
    }),
});
