import { restoreTarget } from "@/lib/services/targets/restore-target";
import { toRoute } from "@/lib/transport/route";

export const POST = toRoute(restoreTarget);
