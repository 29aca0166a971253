import { getRun } from "@/lib/services/runs/get-run";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(getRun);
