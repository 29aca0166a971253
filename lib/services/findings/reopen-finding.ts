import { z } from "zod";
import { db } from "@/lib/db/client";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { defineOperation } from "../operation";
import { alreadyChanged, applyDecision, decisionShape, guardPeopleOnly } from "./decision";
import { lockFinding } from "./finding-row";

/** Undoes a decision, which stays in the history. */
export const reopenFinding = defineOperation({
  permission: "finding.decide",
  input: z.strictObject(decisionShape),
  run: ({ id, reason, expectedVersion }, actor): Promise<FindingSummary> =>
    db().$transaction(async (tx) => {
      const finding = await lockFinding(tx, id);
      guardPeopleOnly(finding, actor);
      const isStale = expectedVersion !== undefined && expectedVersion !== finding.version;
      if (isStale || finding.status === "pending") throw alreadyChanged(finding);
      return applyDecision(tx, finding, { status: "pending", reason, by: actor });
    }),
});
