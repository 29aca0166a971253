import { z } from "zod";
import { db } from "@/lib/db/client";
import { idSchema } from "@/lib/domain/views/common";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { defineOperation } from "../operation";
import { fieldError } from "../refusals";
import { lockFinding, toFindingSummary } from "./finding-row";
import { applyChange } from "./history";
import { seenShape } from "./inputs";
import { ASSIGNABLE } from "./list-assignees";

export const assignFinding = defineOperation({
  permission: "finding.edit",
  input: z.strictObject({ ...seenShape, assignee: idSchema.nullable() }),
  run: ({ id, expectedVersion, assignee }, by): Promise<FindingSummary> =>
    db().$transaction(async (tx) => {
      const finding = await lockFinding(tx, id, expectedVersion);
      if (assignee === finding.assigneeId) return toFindingSummary(finding);
      const person = assignee ? await tx.person.findFirst({ where: { id: assignee, ...ASSIGNABLE } }) : null;
      if (assignee && !person) throw fieldError("invalid_input", "assignee", "Choose someone who can decide findings.");
      const entry = { kind: "assignee", from: finding.assignee?.email, to: person?.email, by } as const;
      return toFindingSummary(await applyChange(tx, finding, { assigneeId: assignee }, entry));
    }),
});
