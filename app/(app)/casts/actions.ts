"use server";

import { archiveCast } from "@/lib/services/casts/archive-cast";
import { createCast } from "@/lib/services/casts/create-cast";
import { restoreCast } from "@/lib/services/casts/restore-cast";
import { updateCast } from "@/lib/services/casts/update-cast";
import { toAction } from "@/lib/transport/action";

export const createCastAction = toAction(createCast);
export const updateCastAction = toAction(updateCast);
export const archiveCastAction = toAction(archiveCast);
export const restoreCastAction = toAction(restoreCast);
