import { getStep } from "@/lib/services/runs/get-step";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(getStep);
