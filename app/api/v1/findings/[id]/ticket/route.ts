import { linkTicket } from "@/lib/services/findings/link-ticket";
import { toRoute } from "@/lib/transport/route";

export const PUT = toRoute(linkTicket);
