"use server";

import { cancelBatch } from "@/lib/services/batches/cancel-batch";
import { startBatch } from "@/lib/services/batches/start-batch";
import { tryDemo } from "@/lib/services/demo/try-demo";
import { cancelRun } from "@/lib/services/runs/cancel-run";
import { toAction } from "@/lib/transport/action";

export const startBatchAction = toAction(startBatch);
export const cancelBatchAction = toAction(cancelBatch);
export const cancelRunAction = toAction(cancelRun);
export const tryDemoAction = toAction(tryDemo);
