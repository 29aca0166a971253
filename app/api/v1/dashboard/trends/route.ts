import { getTrends } from "@/lib/services/dashboard/get-trends";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(getTrends);
