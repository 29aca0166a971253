"use server";

import { assignFinding } from "@/lib/services/findings/assign-finding";
import { commentOnFinding } from "@/lib/services/findings/comment-on-finding";
import { decideFinding } from "@/lib/services/findings/decide-finding";
import { decideFindings } from "@/lib/services/findings/decide-findings";
import { editFinding } from "@/lib/services/findings/edit-finding";
import { linkTicket } from "@/lib/services/findings/link-ticket";
import { mergeFindings } from "@/lib/services/findings/merge-findings";
import { noteAsIntended } from "@/lib/services/findings/note-as-intended";
import { reopenFinding } from "@/lib/services/findings/reopen-finding";
import { splitFinding } from "@/lib/services/findings/split-finding";
import { undoDecision } from "@/lib/services/findings/undo-decision";
import { toAction } from "@/lib/transport/action";

export const assignFindingAction = toAction(assignFinding);
export const commentOnFindingAction = toAction(commentOnFinding);
export const decideFindingAction = toAction(decideFinding);
export const decideFindingsAction = toAction(decideFindings);
export const editFindingAction = toAction(editFinding);
export const linkTicketAction = toAction(linkTicket);
export const mergeFindingsAction = toAction(mergeFindings);
export const noteAsIntendedAction = toAction(noteAsIntended);
export const reopenFindingAction = toAction(reopenFinding);
export const splitFindingAction = toAction(splitFinding);
export const undoDecisionAction = toAction(undoDecision);
