import { allowBlocked } from "@/lib/services/targets/allow-blocked";
import { toRoute } from "@/lib/transport/route";

export const POST = toRoute(allowBlocked);
