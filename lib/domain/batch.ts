import { z } from "zod";
import { baseUrlSchema } from "./address";
import { requiredText, slugSchema } from "./fields";
import type { FindingStatus, Severity } from "./finding";
import { limitsSchema } from "./limits";
import { driverSchema, type Outcome } from "./record";

export const batchSchema = z.strictObject({
  target: slugSchema,
  cast: slugSchema,
  /** Left out, it is `model` where the worker has a provider and `explorer` where it has none. */
  driver: driverSchema.optional(),
  baseUrl: baseUrlSchema.optional(),
  commit: requiredText(100).optional(),
  limits: limitsSchema.default({}),
});
export type BatchInput = z.input<typeof batchSchema>;

export type BatchStatus = "queued" | "running" | "done";
export type BatchResult = "passed" | "failed" | "needs_review" | "incomplete";

type EndedRun = { outcome: Outcome; goalMet: boolean | null; wasBlocked: boolean };
type SeenFinding = { severity: Severity; status: FindingStatus };

/** An unfinished run is never a pass, and neither is a goal that was missed after Walkon blocked an attempt. */
export function batchResult(runs: EndedRun[], findings: SeenFinding[]): BatchResult {
  const counted = findings.filter((finding) => finding.severity === "high");
  const saw = (status: FindingStatus): boolean => counted.some((finding) => finding.status === status);
  if (runs.some((run) => run.outcome === "failed") || saw("confirmed") || saw("fixed")) return "failed";
  if (runs.some((run) => run.outcome !== "completed" || (run.goalMet === false && run.wasBlocked))) return "incomplete";
  return saw("pending") ? "needs_review" : "passed";
}
