import { db } from "@/lib/db/client";
import type { CastView } from "@/lib/domain/views/cast";
import { bySlugSchema } from "../editable";
import { defineOperation } from "../operation";
import { found } from "../refusals";
import { toCastView } from "./cast-row";

export const getCast = defineOperation({
  permission: "read",
  input: bySlugSchema,
  async run({ slug }): Promise<CastView> {
    return toCastView(found(await db().cast.findUnique({ where: { slug } }), "cast"));
  },
});
