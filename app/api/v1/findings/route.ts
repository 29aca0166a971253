import { listFindings } from "@/lib/services/findings/list-findings";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(listFindings);
