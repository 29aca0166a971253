import { listRuns } from "@/lib/services/runs/list-runs";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(listRuns);
