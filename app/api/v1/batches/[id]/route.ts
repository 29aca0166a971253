import { getBatch } from "@/lib/services/batches/get-batch";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(getBatch);
