import { z } from "zod";
import type { BatchView } from "@/lib/domain/views/batch";
import { idSchema } from "@/lib/domain/views/common";
import { defineOperation } from "../operation";
import { requestCancel } from "../runs/lifecycle";
import { loadBatch } from "./batch-row";

export const cancelBatch = defineOperation({
  permission: "run.control",
  input: z.object({ id: idSchema }),
  async run({ id }): Promise<BatchView> {
    await requestCancel({ batchId: id });
    return loadBatch(id);
  },
});
