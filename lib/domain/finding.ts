import { z } from "zod";

/** In rising order. */
export const severitySchema = z.enum(["low", "medium", "high"]);
export type Severity = z.infer<typeof severitySchema>;

export function severityRank(severity: Severity): number {
  return severitySchema.options.indexOf(severity);
}

export const findingStatusSchema = z.enum(["pending", "confirmed", "rejected", "fixed"]);
export type FindingStatus = z.infer<typeof findingStatusSchema>;

export const findingKindSchema = z.enum(["bug", "accessibility", "usability", "permission", "security"]);
export type FindingKind = z.infer<typeof findingKindSchema>;

/** The kinds that a driver may report. The harness alone files `security`. */
export const reportableKindSchema = findingKindSchema.exclude(["security"]);

export const reportableSymptomSchema = z.enum([
  "error-shown",
  "wrong-outcome",
  "no-feedback",
  "data-lost",
  "dead-link",
  "dead-end",
  "not-operable",
  "obscured",
  "unclear-label",
  "wrong-content",
  "layout-broken",
  "focus-problem",
  "slow",
  "access-wrongly-allowed",
  "access-wrongly-denied",
]);

export const symptomSchema = z.union([
  reportableSymptomSchema,
  z.literal("prompt-injection"),
  z.templateLiteral(["a11y:", z.string().regex(/^[a-z0-9-]+$/)]),
]);
export type Symptom = z.infer<typeof symptomSchema>;
