import { z } from "zod";
import {
  driverSchema,
  eventSchema,
  outcomeSchema,
  runEndSchema,
  runSettingsSchema,
  sightingSchema,
  stepSchema,
  usageSchema,
} from "../record";
import { idSchema, timeSchema } from "./common";

export const runStatusSchema = z.enum(["queued", "running", "done"]);
export type RunStatus = z.infer<typeof runStatusSchema>;

/** A run without its record. Target, persona and scenario are slugs. */
export const runSummarySchema = z.object({
  id: idSchema,
  batchId: idSchema,
  target: z.string(),
  persona: z.string(),
  scenario: z.string(),
  status: runStatusSchema,
  /** Null until a worker picks one, where the batch left the choice open. */
  driver: driverSchema.nullable(),
  modelId: z.string().nullable(),
  cancelRequested: z.boolean(),
  /** Null until the run is done, as is `message`. */
  outcome: outcomeSchema.nullable(),
  message: z.string().nullable(),
  goalMet: z.boolean().nullable(),
  stepCount: z.int(),
  sightingCount: z.int(),
  usage: usageSchema,
  /** The reviewer pass. Null where the run needs none. */
  reviewStatus: runStatusSchema.nullable(),
  /** What the reviewer pass spent, which is no part of `usage`. */
  reviewUsage: usageSchema.nullable(),
  /** A page tried to instruct a model, so the reviewer model settles nothing from this run. */
  isSuspect: z.boolean(),
  createdAt: timeSchema,
  startedAt: timeSchema.nullable(),
  endedAt: timeSchema.nullable(),
});
export type RunSummary = z.infer<typeof runSummarySchema>;

export const stepViewSchema = stepSchema.extend({ hasScreenshot: z.boolean() });
export type StepView = z.infer<typeof stepViewSchema>;

export const stepSummarySchema = stepViewSchema.omit({ observation: true, hiddenText: true });
export type StepSummary = z.infer<typeof stepSummarySchema>;

export const sightingViewSchema = sightingSchema.extend({
  id: idSchema,
  runId: idSchema,
  findingId: idSchema,
  /** Whether the page showed the quote. Null until the reviewer pass has checked, and where there is no quote. */
  quoteFound: z.boolean().nullable(),
  createdAt: timeSchema,
});
export type SightingView = z.infer<typeof sightingViewSchema>;

export const runViewSchema = runSummarySchema.extend({
  settings: runSettingsSchema,
  summary: runEndSchema.shape.summary.unwrap().nullable(),
  steps: z.array(stepSummarySchema),
  events: z.array(eventSchema),
  sightings: z.array(sightingViewSchema),
});
export type RunView = z.infer<typeof runViewSchema>;
