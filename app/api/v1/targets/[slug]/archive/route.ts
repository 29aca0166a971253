import { archiveTarget } from "@/lib/services/targets/archive-target";
import { toRoute } from "@/lib/transport/route";

export const POST = toRoute(archiveTarget);
