import { getHealth } from "@/lib/services/dashboard/get-health";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(getHealth);
