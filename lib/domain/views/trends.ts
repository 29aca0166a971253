import { z } from "zod";
import { batchViewSchema } from "./batch";

export const PERIODS = [7, 30, 90] as const;
export const DEFAULT_PERIOD = 30;
/** In days, the last of which is today. */
export const periodSchema = z.coerce.number().pipe(z.literal(PERIODS, "Use 7, 30 or 90."));

export const movementSchema = z.enum(["new", "fixed", "regressed"]);
export type Movement = z.infer<typeof movementSchema>;

export const targetTrendSchema = z.object({
  slug: z.string(),
  latestBatch: batchViewSchema.pick({
    id: true,
    status: true,
    result: true,
    baseUrl: true,
    commit: true,
    createdAt: true,
  }),
  /** One count for each of `dates`. */
  findings: z.record(movementSchema, z.array(z.int())),
});
export type TargetTrend = z.infer<typeof targetTrendSchema>;

export const spendSchema = z.object({
  /** Null where some of it went to a model with no known price. */
  usd: z.number().nullable(),
  /** The part whose price is known. */
  knownUsd: z.number(),
});
export type Spend = z.infer<typeof spendSchema>;

export const trendsSchema = z.object({
  /** The days of the period in UTC, oldest first. */
  dates: z.array(z.iso.date()),
  /** Those with the latest batches, newest first. */
  targets: z.array(targetTrendSchema),
  spend: z.object({ total: spendSchema, runs: spendSchema, reviews: spendSchema }),
  /** Findings that were confirmed in the period, and still are or have been fixed. */
  confirmedCount: z.int(),
  /** Null where nothing was confirmed or the spend is unknown. */
  usdPerConfirmed: z.number().nullable(),
  /** The reviewer model's verdicts of the period on which a person has since decided. */
  agreement: z.object({ agreed: z.int(), disagreed: z.int() }),
});
export type Trends = z.infer<typeof trendsSchema>;
