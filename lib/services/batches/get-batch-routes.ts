import { z } from "zod";
import { db } from "@/lib/db/client";
import { routeOf } from "@/lib/domain/fingerprint";
import type { BatchRoutes } from "@/lib/domain/views/batch";
import { idSchema } from "@/lib/domain/views/common";
import { defineOperation } from "../operation";
import { found } from "../refusals";

const MOST_ADDRESSES = 10_000;
const MOST_ROUTES = 500;

type Reached = { url: string; persona: string; role: string | null };

/** Which routes a batch's runs reached, and as whom. */
export const getBatchRoutes = defineOperation({
  permission: "read",
  input: z.object({ id: idSchema }),
  async run({ id }): Promise<BatchRoutes> {
    found(await db().batch.findUnique({ where: { id }, select: { id: true } }), "batch");
    const reached = await addressesReached(id);
    const byRoute = new Map<string, Map<string, string | null>>();
    for (const { url, persona, role } of reached.slice(0, MOST_ADDRESSES)) {
      const route = routeOf(url);
      byRoute.set(route, (byRoute.get(route) ?? new Map()).set(persona, role));
    }
    const routes = [...byRoute]
      .slice(0, MOST_ROUTES)
      .map(([route, roles]) => ({ route, reachedBy: [...roles].map(([persona, role]) => ({ persona, role })) }))
      .sort((a, b) => a.route.localeCompare(b.route, "en"));
    return { routes, truncated: reached.length > MOST_ADDRESSES || byRoute.size > MOST_ROUTES };
  },
});

/** An address that answered a run with an error status was not reached, lest "403 Forbidden" read as access. */
function addressesReached(batchId: string): Promise<Reached[]> {
  return db().$queryRaw`
    SELECT step.url, run.persona, run.settings->'persona'->>'role' AS role
    FROM "Run" run JOIN "Step" step ON step."runId" = run.id
    WHERE run."batchId" = ${batchId}::uuid AND NOT step.failed AND step.url LIKE 'http%'
    GROUP BY run.id, step.url
    HAVING NOT bool_or(EXISTS (
      SELECT FROM jsonb_array_elements(step.problems) problem
      WHERE problem->>'kind' = 'request'
        AND substring(problem->>'text' FROM '^[45][0-9]{2} for GET (.*)') = split_part(step.url, '#', 1)))
    ORDER BY run.id, min(step.n)
    LIMIT ${MOST_ADDRESSES + 1}`;
}
