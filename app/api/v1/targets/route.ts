import { createTarget } from "@/lib/services/targets/create-target";
import { listTargets } from "@/lib/services/targets/list-targets";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(listTargets);
export const POST = toRoute(createTarget, { status: 201 });
