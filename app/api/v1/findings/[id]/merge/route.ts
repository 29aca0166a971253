import { mergeFindings } from "@/lib/services/findings/merge-findings";
import { toRoute } from "@/lib/transport/route";

export const POST = toRoute(mergeFindings);
