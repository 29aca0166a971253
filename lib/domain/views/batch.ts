import { z } from "zod";
import type { BatchResult } from "../batch";
import { idSchema, timeSchema } from "./common";
import { runStatusSchema, runSummarySchema } from "./run";

const resultSchema = z.enum(["passed", "failed", "needs_review", "incomplete"] satisfies BatchResult[]);

export const batchViewSchema = z.object({
  id: idSchema,
  target: z.string(),
  cast: z.string(),
  status: runStatusSchema,
  /** Null until the batch is done. It follows later decisions on the board. */
  result: resultSchema.nullable(),
  /** The address that took the place of the target's base URL. */
  baseUrl: z.string().nullable(),
  commit: z.string().nullable(),
  startedBy: z.string(),
  createdAt: timeSchema,
  runs: z.array(runSummarySchema),
});
export type BatchView = z.infer<typeof batchViewSchema>;

export const startedBatchSchema = z.object({ id: idSchema, runIds: z.array(idSchema) });
export type StartedBatch = z.infer<typeof startedBatchSchema>;

export const batchRoutesSchema = z.object({
  /** In alphabetical order. A route is a page's text, and `role` is null for a visitor. */
  routes: z.array(
    z.object({ route: z.string(), reachedBy: z.array(z.object({ persona: z.string(), role: z.string().nullable() })) }),
  ),
  /** The batch reached more than is listed. */
  truncated: z.boolean(),
});
export type BatchRoutes = z.infer<typeof batchRoutesSchema>;
