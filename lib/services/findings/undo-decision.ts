import { z } from "zod";
import { db } from "@/lib/db/client";
import { WalkonError } from "@/lib/domain/errors";
import { findingStatusSchema } from "@/lib/domain/finding";
import type { FindingSummary } from "@/lib/domain/views/finding";
import { defineOperation } from "../operation";
import { guardPeopleOnly, needsAcknowledgement } from "./confirm-step";
import { applyDecision, isProvisional } from "./decision";
import { lockFinding, toFindingSummary } from "./finding-row";
import { seenShape } from "./inputs";

/** Goes back to the status before the last decision, provided that nothing has changed since. */
export const undoDecision = defineOperation({
  permission: "finding.decide",
  input: z.strictObject(seenShape),
  run: ({ id, expectedVersion }, actor): Promise<FindingSummary> =>
    db().$transaction(async (tx) => {
      const finding = await lockFinding(tx, id, expectedVersion);
      guardPeopleOnly(finding, actor);
      const last = await tx.change.findFirst({ where: { findingId: id, version: finding.version, kind: "status" } });
      if (!last || (last.byKind === "harness" && last.status === "pending")) {
        throw new WalkonError("conflict", "The last change to this finding is no decision, so there is none to undo.");
      }
      const before = findingStatusSchema.parse(last.from);
      const skipsConfirmStep = before === "confirmed" && finding.status !== "fixed" && needsAcknowledgement(finding);
      // Put back by this caller, the reviewer pass's decision would count as theirs.
      const earlier = await tx.change.findFirst({
        where: { findingId: id, kind: "status", version: { lt: last.version } },
        orderBy: { version: "desc" },
      });
      const wasProvisional = earlier !== null && isProvisional({ status: earlier.status, statusBy: earlier.byKind });
      const status =
        skipsConfirmStep || wasProvisional || (before === "fixed" && actor.kind !== "person") ? "pending" : before;
      if (status === finding.status && status === "pending") {
        throw new WalkonError("conflict", "This cannot be undone. Decide the finding again.");
      }
      return toFindingSummary(await applyDecision(tx, finding, { status, by: actor }));
    }),
});
