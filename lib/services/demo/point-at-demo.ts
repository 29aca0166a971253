import { db } from "@/lib/db/client";
import { baseUrlSchema } from "@/lib/domain/address";
import type { RunSettings } from "@/lib/domain/record";
import type { ClaimedRun } from "../runs/lifecycle";

/** Writes the address of a worker's demo app on a run and on its target, and gives the run's new settings. */
export async function pointAtDemo(run: ClaimedRun, url: string): Promise<RunSettings> {
  const baseUrl = baseUrlSchema.parse(url);
  const settings = { ...run.settings, target: { ...run.settings.target, baseUrl } };
  await db().run.updateMany({ where: { id: run.id }, data: { settings } });
  await db().$executeRaw`
    UPDATE "Target" SET settings = jsonb_set(settings, '{baseUrl}', to_jsonb(${baseUrl}::text)), version = version + 1
    WHERE id = ${run.targetId}::uuid AND "isDemo" AND settings->>'baseUrl' <> ${baseUrl}`;
  return settings;
}
