import { listAssignees } from "@/lib/services/findings/list-assignees";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(listAssignees);
