import { decideFinding } from "@/lib/services/findings/decide-finding";
import { toRoute } from "@/lib/transport/route";

export const POST = toRoute(decideFinding);
