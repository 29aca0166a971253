import { z } from "zod";
import { severitySchema } from "../finding";
import { idSchema } from "./common";
import { runSummarySchema } from "./run";

export const workerViewSchema = z.object({ id: idSchema, modelId: z.string().nullable() });
export type WorkerView = z.infer<typeof workerViewSchema>;

export const dashboardSchema = z.object({
  pending: z.record(severitySchema, z.int()),
  /** Pending and confirmed findings that are assigned to the caller. */
  assigned: z.object({ pending: z.int(), confirmed: z.int() }),
  /** Running runs, then queued ones, oldest first. */
  liveRuns: z.array(runSummarySchema),
  /** Ended runs, newest first. */
  recentRuns: z.array(runSummarySchema),
  /** Archived ones are not counted. */
  targetCount: z.int(),
  castCount: z.int(),
  workers: z.array(workerViewSchema),
  /** The model of a live worker; null when none has a provider. */
  modelId: z.string().nullable(),
});
export type Dashboard = z.infer<typeof dashboardSchema>;
