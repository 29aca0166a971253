import { db } from "@/lib/db/client";
import type { TargetView } from "@/lib/domain/views/target";
import { bySlugSchema } from "../editable";
import { defineOperation } from "../operation";
import { found } from "../refusals";
import { toTargetView } from "./target-row";

export const getTarget = defineOperation({
  permission: "read",
  input: bySlugSchema,
  async run({ slug }): Promise<TargetView> {
    return toTargetView(found(await db().target.findUnique({ where: { slug } }), "target"));
  },
});
