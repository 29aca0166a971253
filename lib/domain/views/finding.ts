import { z } from "zod";
import { deviceSchema } from "../cast";
import { findingStatusSchema, severitySchema } from "../finding";
import { driverSchema, eventSchema, sightingSchema } from "../record";
import { idSchema, type Page, timeSchema } from "./common";
import { sightingViewSchema, stepViewSchema } from "./run";

export const findingSummarySchema = sightingSchema
  .pick({ title: true, kind: true, severity: true, symptom: true, route: true, locus: true, fingerprint: true })
  .extend({
    id: idSchema,
    target: z.string(),
    status: findingStatusSchema,
    sightingCount: z.int(),
    /** Goes back as `expectedVersion` with a decision. */
    version: z.int(),
    firstSeenAt: timeSchema,
    lastSeenAt: timeSchema,
  });
export type FindingSummary = z.infer<typeof findingSummarySchema>;

/** `counts` follows every filter but the status. */
export type FindingPage = Page<FindingSummary> & { counts: Record<FindingSummary["status"], number> };

export const findingSightingSchema = sightingViewSchema.extend({
  driver: driverSchema.nullable(),
  modelId: z.string().nullable(),
  persona: z.string(),
  scenario: z.string(),
});
export type FindingSighting = z.infer<typeof findingSightingSchema>;

export const decisionViewSchema = z.object({
  id: idSchema,
  /** `pending` is a reopening. */
  status: findingStatusSchema,
  severity: severitySchema,
  /** Null when none was given. */
  reason: z.string().nullable(),
  by: z.object({ kind: z.enum(["person", "token", "harness"]), name: z.string() }),
  createdAt: timeSchema,
});
export type DecisionView = z.infer<typeof decisionViewSchema>;

/** One sighting, the first of the steps that it cites, and the events of those steps. */
export const evidenceSchema = z.object({
  sighting: findingSightingSchema,
  device: deviceSchema,
  steps: z.array(stepViewSchema),
  events: z.array(eventSchema),
});
export type Evidence = z.infer<typeof evidenceSchema>;

export const findingViewSchema = findingSummarySchema.extend({
  /** From the sighting that was asked for, or else the newest of the most severe. */
  evidence: evidenceSchema,
  /** The most recent, newest first. */
  sightings: z.array(findingSightingSchema),
  /** Newest first. */
  decisions: z.array(decisionViewSchema),
});
export type FindingView = z.infer<typeof findingViewSchema>;
