import { reopenFinding } from "@/lib/services/findings/reopen-finding";
import { toRoute } from "@/lib/transport/route";

export const POST = toRoute(reopenFinding);
