import { checkConnection } from "@/lib/services/targets/check-connection";
import { toRoute } from "@/lib/transport/route";

export const POST = toRoute(checkConnection);
