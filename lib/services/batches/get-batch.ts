import { z } from "zod";
import type { BatchView } from "@/lib/domain/views/batch";
import { idSchema } from "@/lib/domain/views/common";
import { defineOperation } from "../operation";
import { interruptOrphanedRuns } from "../workers/heartbeat";
import { loadBatch } from "./batch-row";

export const getBatch = defineOperation({
  permission: "read",
  input: z.object({ id: idSchema }),
  async run({ id }): Promise<BatchView> {
    await interruptOrphanedRuns();
    return loadBatch(id);
  },
});
