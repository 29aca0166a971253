import { db } from "@/lib/db/client";
import { targetSchema } from "@/lib/domain/target";
import type { TargetView } from "@/lib/domain/views/target";
import { claimingSlug, staleVersion, updateShape } from "../editable";
import { defineOperation } from "../operation";
import { changedBinding, guardSecretBinding } from "./secret-binding";
import { lockTarget, toTarget, toTargetColumns, toTargetView } from "./target-row";

export const updateTarget = defineOperation({
  permission: "target.write",
  input: targetSchema.extend(updateShape),
  async run({ currentSlug, expectedVersion, ...target }, actor): Promise<TargetView> {
    const updated = await db().$transaction(async (tx) => {
      const row = await lockTarget(tx, currentSlug);
      if (row.version !== expectedVersion) throw staleVersion("target");
      const before = toTarget(row);
      guardSecretBinding(actor, target, before);
      // Anyone's run moves the demo target to a new address, and must not take an admin's secrets along.
      const isDemo = row.isDemo && target.baseUrl === before.baseUrl && !changedBinding(target, before);
      const data = { ...toTargetColumns(target), isDemo, version: row.version + 1 };
      return claimingSlug("target", tx.target.update({ where: { id: row.id }, data }));
    });
    return toTargetView(updated);
  },
});
