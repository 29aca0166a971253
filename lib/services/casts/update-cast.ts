import { db } from "@/lib/db/client";
import { castSchema } from "@/lib/domain/cast";
import type { CastView } from "@/lib/domain/views/cast";
import { claimingSlug, staleVersion, updateShape } from "../editable";
import { defineOperation } from "../operation";
import { found } from "../refusals";
import { toCastView } from "./cast-row";

export const updateCast = defineOperation({
  permission: "cast.write",
  input: castSchema.extend(updateShape),
  async run({ currentSlug, expectedVersion, ...cast }): Promise<CastView> {
    const { id } = found(await db().cast.findUnique({ where: { slug: currentSlug } }), "cast");
    const update = db().cast.updateManyAndReturn({
      where: { id, version: expectedVersion },
      data: { ...cast, version: { increment: 1 } },
    });
    const [row] = await claimingSlug("cast", update);
    if (!row) throw staleVersion("cast");
    return toCastView(row);
  },
});
