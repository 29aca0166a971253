"use server";

import { decideFinding } from "@/lib/services/findings/decide-finding";
import { reopenFinding } from "@/lib/services/findings/reopen-finding";
import { toAction } from "@/lib/transport/action";

export const decideFindingAction = toAction(decideFinding);
export const reopenFindingAction = toAction(reopenFinding);
