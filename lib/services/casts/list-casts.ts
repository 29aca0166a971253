import { db } from "@/lib/db/client";
import type { CastView } from "@/lib/domain/views/cast";
import type { Page } from "@/lib/domain/views/common";
import { archiveFilter, listEditableSchema } from "../editable";
import { defineOperation } from "../operation";
import { newestFirst, toPage } from "../paging";
import { toCastView } from "./cast-row";

export const listCasts = defineOperation({
  permission: "read",
  input: listEditableSchema,
  async run(input): Promise<Page<CastView>> {
    const rows = await db().cast.findMany(newestFirst(input, archiveFilter(input.archived)));
    return toPage(rows.map(toCastView), input.limit);
  },
});
