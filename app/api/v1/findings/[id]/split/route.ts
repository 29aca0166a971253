import { splitFinding } from "@/lib/services/findings/split-finding";
import { toRoute } from "@/lib/transport/route";

export const POST = toRoute(splitFinding);
