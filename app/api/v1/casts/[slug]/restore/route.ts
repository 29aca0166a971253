import { restoreCast } from "@/lib/services/casts/restore-cast";
import { toRoute } from "@/lib/transport/route";

export const POST = toRoute(restoreCast);
