import { listSecretNames } from "@/lib/services/workers/list-secret-names";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(listSecretNames);
