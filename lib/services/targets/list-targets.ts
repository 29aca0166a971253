import { db } from "@/lib/db/client";
import type { Page } from "@/lib/domain/views/common";
import type { TargetView } from "@/lib/domain/views/target";
import { archiveFilter, listEditableSchema } from "../editable";
import { defineOperation } from "../operation";
import { newestFirst, toPage } from "../paging";
import { toTargetViews } from "./target-row";

export const listTargets = defineOperation({
  permission: "read",
  input: listEditableSchema,
  async run(input): Promise<Page<TargetView>> {
    const rows = await db().target.findMany(newestFirst(input, archiveFilter(input.archived)));
    return toPage(await toTargetViews(rows), input.limit);
  },
});
