import { db } from "@/lib/db/client";
import { WalkonError } from "@/lib/domain/errors";
import { can } from "@/lib/domain/permissions";
import { holdsCredentials } from "@/lib/domain/target";
import type { TargetView } from "@/lib/domain/views/target";
import { bySlugSchema } from "../editable";
import { defineOperation } from "../operation";
import { lockTarget, toTarget, toTargetView } from "./target-row";

export const restoreTarget = defineOperation({
  permission: "target.write",
  input: bySlugSchema,
  async run({ slug }, actor): Promise<TargetView> {
    const restored = await db().$transaction(async (tx) => {
      const row = await lockTarget(tx, slug);
      // The address of an archived target may belong to someone else by now.
      if (holdsCredentials(toTarget(row)) && !can(actor, "target.bind_secrets")) {
        throw new WalkonError("forbidden", "Only an admin can restore a target that has secrets or a sign-in.");
      }
      return tx.target.update({ where: { id: row.id }, data: { archivedAt: null } });
    });
    return toTargetView(restored);
  },
});
