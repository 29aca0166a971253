import { cancelRun } from "@/lib/services/runs/cancel-run";
import { toRoute } from "@/lib/transport/route";

export const POST = toRoute(cancelRun);
