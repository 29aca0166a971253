import { db } from "@/lib/db/client";
import type { Spend, Trends } from "@/lib/domain/views/trends";
import { lowestIdAt } from "./period";

type Sums = { runs: number; reviews: number; runsPriced: boolean; reviewsPriced: boolean };

/** What the runs created since then have cost, and their reviewer passes. */
export async function spendSince(since: Date): Promise<Trends["spend"]> {
  // A sum skips a JSON null, which here means a price that is not known and must not pass for zero.
  const [{ runs, reviews, runsPriced, reviewsPriced }] = await db().$queryRaw<[Sums]>`
    SELECT
      coalesce(sum((usage ->> 'costUsd')::float8), 0) AS runs,
      coalesce(sum(("reviewUsage" ->> 'costUsd')::float8), 0) AS reviews,
      count(*) FILTER (WHERE usage -> 'costUsd' = 'null') = 0 AS "runsPriced",
      count(*) FILTER (WHERE "reviewUsage" -> 'costUsd' = 'null') = 0 AS "reviewsPriced"
    FROM "Run" WHERE id >= ${lowestIdAt(since)}::uuid`;
  return {
    total: toSpend(runs + reviews, runsPriced && reviewsPriced),
    runs: toSpend(runs, runsPriced),
    reviews: toSpend(reviews, reviewsPriced),
  };
}

function toSpend(knownUsd: number, isAllPriced: boolean): Spend {
  return { usd: isAllPriced ? knownUsd : null, knownUsd };
}
