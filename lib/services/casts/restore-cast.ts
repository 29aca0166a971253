import { db } from "@/lib/db/client";
import type { CastView } from "@/lib/domain/views/cast";
import { bySlugSchema } from "../editable";
import { defineOperation } from "../operation";
import { found } from "../refusals";
import { toCastView } from "./cast-row";

export const restoreCast = defineOperation({
  permission: "cast.write",
  input: bySlugSchema,
  async run({ slug }): Promise<CastView> {
    const [row] = await db().cast.updateManyAndReturn({ where: { slug }, data: { archivedAt: null } });
    return toCastView(found(row, "cast"));
  },
});
