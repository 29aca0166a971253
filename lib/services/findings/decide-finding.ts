import { z } from "zod";
import { db } from "@/lib/db/client";
import { findingStatusSchema } from "@/lib/domain/finding";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { defineOperation } from "../operation";
import { fieldError } from "../refusals";
import { alreadyChanged, applyDecision, decisionShape, guardPeopleOnly } from "./decision";
import { lockFinding } from "./finding-row";

export const decideFinding = defineOperation({
  permission: "finding.decide",
  input: z.strictObject({
    ...decisionShape,
    status: findingStatusSchema.extract(["confirmed", "rejected"]),
    /** The person went through the confirm step of a high-severity finding. */
    acknowledged: z.boolean().default(false),
  }),
  run: ({ id, status, reason, acknowledged, expectedVersion }, actor): Promise<FindingSummary> =>
    db().$transaction(async (tx) => {
      const finding = await lockFinding(tx, id);
      guardPeopleOnly(finding, actor);
      // To overturn a decision, a caller must show that they have seen it.
      const isCurrent =
        expectedVersion === undefined ? finding.status === "pending" : expectedVersion === finding.version;
      if (!isCurrent || finding.status === status) throw alreadyChanged(finding);
      if (status === "rejected" && actor.kind === "person" && !reason) {
        throw fieldError("invalid_input", "reason", "Say why you reject this finding.");
      }
      if (status === "confirmed" && finding.severity === "high" && !acknowledged) {
        throw fieldError("invalid_input", "acknowledged", "Check the evidence of a high-severity finding first.");
      }
      return applyDecision(tx, finding, { status, reason, by: actor });
    }),
});
