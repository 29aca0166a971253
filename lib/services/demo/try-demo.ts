import { z } from "zod";
import type { Transaction } from "@/lib/db/client";
import type { Cast as CastRow, Target as TargetRow } from "@/lib/db/generated/client";
import { oneAtATime } from "@/lib/db/lock";
import type { StartedBatch } from "@/lib/domain/views/batch";
import { enqueueBatch } from "../batches/enqueue-batch";
import { planRuns } from "../batches/plan-runs";
import { toCastView } from "../casts/cast-row";
import { defineOperation } from "../operation";
import { toTarget, toTargetColumns } from "../targets/target-row";
import { liveWorkers } from "../workers/heartbeat";
import { modelIdOf } from "../workers/provider";
import { DEMO_CAST, DEMO_TARGET } from "./demo-cast";

export const tryDemo = defineOperation({
  permission: "run.control",
  input: z.object({}),
  async run(_input, actor): Promise<StartedBatch> {
    const { target, cast } = await oneAtATime("demo", async (tx) => ({
      target: await demoTarget(tx),
      cast: await demoCast(tx),
    }));
    const runs = planRuns(toTarget(target), toCastView(cast).personas, {});
    const hasProvider = modelIdOf(await liveWorkers()) !== null;
    // The explorer has no goal, so further runs would only walk the same links again.
    const plan = hasProvider ? { settings: runs } : { settings: runs.slice(0, 1), driver: "explorer" as const };
    return enqueueBatch({ targetId: target.id, castId: cast.id, startedBy: actor.name }, { ...plan, isDemo: true });
  },
});

const DEMO_SLUGS = { where: { slug: { startsWith: "demo" } }, select: { slug: true } };

async function demoTarget(tx: Transaction): Promise<TargetRow> {
  const [existing] = await tx.target.updateManyAndReturn({ where: { isDemo: true }, data: { archivedAt: null } });
  if (existing) return existing;
  const slug = freeSlug(await tx.target.findMany(DEMO_SLUGS));
  return tx.target.create({ data: { ...toTargetColumns(DEMO_TARGET), slug, isDemo: true } });
}

async function demoCast(tx: Transaction): Promise<CastRow> {
  const [existing] = await tx.cast.updateManyAndReturn({ where: { isDemo: true }, data: { archivedAt: null } });
  if (existing) return existing;
  return tx.cast.create({ data: { ...DEMO_CAST, slug: freeSlug(await tx.cast.findMany(DEMO_SLUGS)), isDemo: true } });
}

/** Someone's own target or cast may be called `demo`. */
function freeSlug(rows: { slug: string }[]): string {
  const taken = new Set(rows.map((row) => row.slug));
  let slug = "demo";
  for (let n = 2; taken.has(slug); n++) slug = `demo-${n}`;
  return slug;
}
