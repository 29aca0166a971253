import { authRoute } from "@/lib/transport/auth-route";

export const GET = authRoute;
export const POST = authRoute;
