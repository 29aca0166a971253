import { cancelBatch } from "@/lib/services/batches/cancel-batch";
import { toRoute } from "@/lib/transport/route";

export const POST = toRoute(cancelBatch);
