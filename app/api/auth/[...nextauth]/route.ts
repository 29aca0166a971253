import { handlers } from "@/lib/transport/auth";
import { withBodyLimit } from "@/lib/transport/route";

export const GET = handlers.GET;
export const POST = withBodyLimit(handlers.POST);
