import { z } from "zod";
import { db } from "@/lib/db/client";
import { DEFAULT_PERIOD, periodSchema, type Trends } from "@/lib/domain/views/trends";
import { defineOperation } from "../operation";
import { countConfirmed } from "./finding-counts";
import { lastDays } from "./period";
import { spendSince } from "./spend";
import { targetTrends } from "./target-trends";

/** The slow-moving half of the dashboard, kept apart from what is polled while a run is live. */
export const getTrends = defineOperation({
  permission: "read",
  input: z.strictObject({ days: periodSchema.default(DEFAULT_PERIOD) }),
  async run({ days }): Promise<Trends> {
    const period = lastDays(days);
    const [targets, spend, confirmedCount, agreed, disagreed] = await Promise.all([
      targetTrends(period),
      spendSince(period.since),
      countConfirmed(period.since),
      countVerdicts(period.since, true),
      countVerdicts(period.since, false),
    ]);
    const { usd } = spend.total;
    const usdPerConfirmed = usd !== null && confirmedCount > 0 ? usd / confirmedCount : null;
    return { dates: period.dates, targets, spend, confirmedCount, usdPerConfirmed, agreement: { agreed, disagreed } };
  },
});

function countVerdicts(since: Date, personAgreed: boolean): Promise<number> {
  return db().review.count({ where: { personAgreed, createdAt: { gte: since } } });
}
