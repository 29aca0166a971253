import { getDashboard } from "@/lib/services/dashboard/get-dashboard";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(getDashboard);
