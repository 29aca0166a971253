import { editFinding } from "@/lib/services/findings/edit-finding";
import { getFinding } from "@/lib/services/findings/get-finding";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(getFinding);
export const PATCH = toRoute(editFinding);
