import { z } from "zod";
import { db } from "@/lib/db/client";
import { WalkonError } from "@/lib/domain/errors";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { defineOperation } from "../operation";
import { fieldError } from "../refusals";
import { guardPeopleOnly, needsAcknowledgement } from "./confirm-step";
import { applyDecision, isProvisional } from "./decision";
import { alreadyChanged, lockFinding, toFindingSummary } from "./finding-row";
import { decisionShape, perhapsSeenShape } from "./inputs";

export const decideFinding = defineOperation({
  permission: "finding.decide",
  input: z.strictObject({
    ...perhapsSeenShape,
    ...decisionShape,
    /** The person went through the confirm step of a high-severity finding. */
    acknowledged: z.boolean().default(false),
  }),
  run: ({ id, status, reason, acknowledged, expectedVersion }, actor): Promise<FindingSummary> =>
    db().$transaction(async (tx) => {
      const finding = await lockFinding(tx, id, expectedVersion);
      guardPeopleOnly(finding, actor);
      if (status === "fixed") {
        if (actor.kind !== "person") throw new WalkonError("forbidden", "Only a person can mark a finding as fixed.");
        if (finding.status !== "confirmed") {
          throw new WalkonError(
            "conflict",
            `Only a confirmed finding can be fixed, and this one is ${finding.status}.`,
          );
        }
      } else if (finding.status !== "pending" && !isProvisional(finding)) {
        // To overturn someone's decision, a caller must show that they have seen it.
        if (expectedVersion === undefined || finding.status === status) throw await alreadyChanged(tx, finding);
      }
      if (status === "rejected" && actor.kind === "person" && !reason) {
        throw fieldError("invalid_input", "reason", "Say why you reject this finding.");
      }
      if (status === "confirmed" && needsAcknowledgement(finding) && !acknowledged) {
        throw fieldError("invalid_input", "acknowledged", "Check the evidence of a high-severity finding first.");
      }
      return toFindingSummary(await applyDecision(tx, finding, { status, reason, by: actor }));
    }),
});
