import { db } from "@/lib/db/client";
import { targetSchema } from "@/lib/domain/target";
import type { TargetView } from "@/lib/domain/views/target";
import { claimingSlug } from "../editable";
import { defineOperation } from "../operation";
import { guardSecretBinding } from "./secret-binding";
import { toTargetColumns, toTargetView } from "./target-row";

export const createTarget = defineOperation({
  permission: "target.write",
  input: targetSchema,
  async run(target, actor): Promise<TargetView> {
    guardSecretBinding(actor, target);
    return toTargetView(await claimingSlug("target", db().target.create({ data: toTargetColumns(target) })));
  },
});
