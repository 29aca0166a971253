import { getBatchRoutes } from "@/lib/services/batches/get-batch-routes";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(getBatchRoutes);
