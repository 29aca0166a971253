import { z } from "zod";
import { db } from "@/lib/db/client";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { defineOperation } from "../operation";
import { guardPeopleOnly } from "./confirm-step";
import { applyDecision, isProvisional } from "./decision";
import { alreadyChanged, lockFinding, toFindingSummary } from "./finding-row";
import { perhapsSeenShape, reasonField } from "./inputs";

/** Makes a finding pending again. Its decision stays in the history. */
export const reopenFinding = defineOperation({
  permission: "finding.decide",
  input: z.strictObject({ ...perhapsSeenShape, reason: reasonField }),
  run: ({ id, reason, expectedVersion }, actor): Promise<FindingSummary> =>
    db().$transaction(async (tx) => {
      const finding = await lockFinding(tx, id, expectedVersion);
      guardPeopleOnly(finding, actor);
      // To overturn someone's decision, a caller must show that they have seen it.
      const isUnseen = expectedVersion === undefined && !isProvisional(finding);
      if (finding.status === "pending" || isUnseen) throw await alreadyChanged(tx, finding);
      return toFindingSummary(await applyDecision(tx, finding, { status: "pending", reason, by: actor }));
    }),
});
