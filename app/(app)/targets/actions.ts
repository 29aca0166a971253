"use server";

import { allowBlocked } from "@/lib/services/targets/allow-blocked";
import { archiveTarget } from "@/lib/services/targets/archive-target";
import { checkConnection } from "@/lib/services/targets/check-connection";
import { createTarget } from "@/lib/services/targets/create-target";
import { restoreTarget } from "@/lib/services/targets/restore-target";
import { updateTarget } from "@/lib/services/targets/update-target";
import { toAction } from "@/lib/transport/action";

export const createTargetAction = toAction(createTarget);
export const updateTargetAction = toAction(updateTarget);
export const archiveTargetAction = toAction(archiveTarget);
export const restoreTargetAction = toAction(restoreTarget);
export const checkConnectionAction = toAction(checkConnection);
export const allowBlockedAction = toAction(allowBlocked);
