import { listBatches } from "@/lib/services/batches/list-batches";
import { startBatch } from "@/lib/services/batches/start-batch";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(listBatches);
export const POST = toRoute(startBatch, {
  status: 202,
  input: (_params, headers) => ({ idempotencyKey: headers.get("Idempotency-Key") ?? undefined }),
});
