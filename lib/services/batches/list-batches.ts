import { z } from "zod";
import { db } from "@/lib/db/client";
import { slugSchema } from "@/lib/domain/fields";
import type { BatchView } from "@/lib/domain/views/batch";
import type { Page } from "@/lib/domain/views/common";
import { defineOperation } from "../operation";
import { newestFirst, pagingShape, toPage } from "../paging";
import { filterTargetId } from "../targets/target-row";
import { interruptOrphanedRuns } from "../workers/heartbeat";
import { BATCH_VIEW, toBatchViews } from "./batch-row";

export const listBatches = defineOperation({
  permission: "read",
  input: z.strictObject({ ...pagingShape, target: slugSchema.optional() }),
  async run(input): Promise<Page<BatchView>> {
    await interruptOrphanedRuns();
    const where = { targetId: await filterTargetId(input.target) };
    const rows = await db().batch.findMany({ ...newestFirst(input, where), ...BATCH_VIEW });
    return toPage(await toBatchViews(rows), input.limit);
  },
});
