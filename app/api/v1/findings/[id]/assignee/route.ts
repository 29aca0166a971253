import { assignFinding } from "@/lib/services/findings/assign-finding";
import { toRoute } from "@/lib/transport/route";

export const PUT = toRoute(assignFinding);
