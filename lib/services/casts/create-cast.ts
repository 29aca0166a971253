import { db } from "@/lib/db/client";
import { castSchema } from "@/lib/domain/cast";
import type { CastView } from "@/lib/domain/views/cast";
import { claimingSlug } from "../editable";
import { defineOperation } from "../operation";
import { toCastView } from "./cast-row";

export const createCast = defineOperation({
  permission: "cast.write",
  input: castSchema,
  async run(cast): Promise<CastView> {
    return toCastView(await claimingSlug("cast", db().cast.create({ data: cast })));
  },
});
