import { db } from "@/lib/db/client";
import type { TargetView } from "@/lib/domain/views/target";
import { bySlugSchema } from "../editable";
import { defineOperation } from "../operation";
import { found } from "../refusals";
import { toTargetView } from "./target-row";

export const restoreTarget = defineOperation({
  permission: "target.write",
  input: bySlugSchema,
  async run({ slug }): Promise<TargetView> {
    const [row] = await db().target.updateManyAndReturn({ where: { slug }, data: { archivedAt: null } });
    return toTargetView(found(row, "target"));
  },
});
