import { z } from "zod";
import { db } from "@/lib/db/client";
import { idSchema } from "@/lib/domain/views/common";
import type { RunSummary } from "@/lib/domain/views/run";
import { defineOperation } from "../operation";
import { found } from "../refusals";
import { requestCancel } from "./lifecycle";
import { RUN_SUMMARY, toRunSummary } from "./run-row";

export const cancelRun = defineOperation({
  permission: "run.control",
  input: z.object({ id: idSchema }),
  async run({ id }): Promise<RunSummary> {
    await requestCancel({ id });
    return toRunSummary(found(await db().run.findUnique({ where: { id }, ...RUN_SUMMARY }), "run"));
  },
});
