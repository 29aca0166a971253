import { undoDecision } from "@/lib/services/findings/undo-decision";
import { toRoute } from "@/lib/transport/route";

export const POST = toRoute(undoDecision);
