import { createCast } from "@/lib/services/casts/create-cast";
import { listCasts } from "@/lib/services/casts/list-casts";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(listCasts);
export const POST = toRoute(createCast, { status: 201 });
