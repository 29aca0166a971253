import { getTarget } from "@/lib/services/targets/get-target";
import { updateTarget } from "@/lib/services/targets/update-target";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(getTarget);
export const PUT = toRoute(updateTarget, { input: ({ slug }) => ({ currentSlug: slug }) });
