import { z } from "zod";
import { db } from "@/lib/db/client";
import { slugSchema } from "@/lib/domain/fields";
import { idSchema, type Page } from "@/lib/domain/views/common";
import { type RunSummary, runStatusSchema } from "@/lib/domain/views/run";
import { defineOperation } from "../operation";
import { newestFirst, pagingShape, toPage } from "../paging";
import { filterTargetId } from "../targets/target-row";
import { interruptOrphanedRuns } from "../workers/heartbeat";
import { RUN_SUMMARY, toRunSummary } from "./run-row";

export const listRuns = defineOperation({
  permission: "read",
  input: z.strictObject({
    ...pagingShape,
    target: slugSchema.optional(),
    batch: idSchema.optional(),
    status: runStatusSchema.optional(),
  }),
  async run(input): Promise<Page<RunSummary>> {
    await interruptOrphanedRuns();
    const where = { targetId: await filterTargetId(input.target), batchId: input.batch, status: input.status };
    const rows = await db().run.findMany({ ...newestFirst(input, where), ...RUN_SUMMARY });
    return toPage(rows.map(toRunSummary), input.limit);
  },
});
