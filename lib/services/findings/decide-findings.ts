import { z } from "zod";
import { WalkonError } from "@/lib/domain/errors";
import { uniqueBy } from "@/lib/domain/fields";
import type { BulkResult } from "@/lib/domain/views/finding";
import { defineOperation } from "../operation";
import { decideFinding } from "./decide-finding";
import { decisionShape, perhapsSeenShape } from "./inputs";

const MOST_FINDINGS = 200;

/** Decides each finding as if on its own. It takes no acknowledgement, so it confirms no high-severity finding. */
export const decideFindings = defineOperation({
  permission: "finding.decide",
  input: z.strictObject({
    findings: z
      .array(z.strictObject(perhapsSeenShape))
      .min(1, "Name at least one finding.")
      .max(MOST_FINDINGS, `Decide at most ${MOST_FINDINGS} findings at once.`)
      .superRefine(uniqueBy("id")),
    ...decisionShape,
  }),
  async run({ findings, ...decision }, actor): Promise<BulkResult> {
    const items: BulkResult["items"] = [];
    for (const { id, expectedVersion } of findings) {
      try {
        items.push({ id, finding: await decideFinding(actor, { ...decision, id, expectedVersion }) });
      } catch (error) {
        if (!(error instanceof WalkonError)) throw error;
        const [fieldMessage] = Object.values(error.fields ?? {});
        items.push({ id, error: { code: error.code, message: fieldMessage ?? error.message } });
      }
    }
    return { items };
  },
});
