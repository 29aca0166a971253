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

export function screenshotPath(runId: string, n: number): string {
  return `/api/v1/runs/${runId}/steps/${n}/screenshot`;
}
