import { commentOnFinding } from "@/lib/services/findings/comment-on-finding";
import { toRoute } from "@/lib/transport/route";

export const POST = toRoute(commentOnFinding, { status: 201 });
