import { getCast } from "@/lib/services/casts/get-cast";
import { updateCast } from "@/lib/services/casts/update-cast";
import { toRoute } from "@/lib/transport/route";

export const GET = toRoute(getCast);
export const PUT = toRoute(updateCast, { input: ({ slug }) => ({ currentSlug: slug }) });
