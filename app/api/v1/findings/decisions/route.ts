import { decideFindings } from "@/lib/services/findings/decide-findings";
import { toRoute } from "@/lib/transport/route";

export const POST = toRoute(decideFindings);
