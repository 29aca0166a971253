import { archiveCast } from "@/lib/services/casts/archive-cast";
import { toRoute } from "@/lib/transport/route";

export const POST = toRoute(archiveCast);
