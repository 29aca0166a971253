import { z } from "zod";
import { db } from "@/lib/db/client";
import type { RunSettings } from "@/lib/domain/record";
import { idSchema } from "@/lib/domain/views/common";
import type { RunView } from "@/lib/domain/views/run";
import { defineOperation } from "../operation";
import { found } from "../refusals";
import { abandonOrphanedReviews } from "../reviews/lifecycle";
import { interruptOrphanedRuns } from "../workers/heartbeat";
import { RUN_SUMMARY, toEvent, toRunSummary, toSightingView, toStepSummary } from "./run-row";

/** Leaves the page's text to `getStep`, so that a live run can be polled. */
export const getRun = defineOperation({
  permission: "read",
  input: z.object({ id: idSchema }),
  async run({ id }): Promise<RunView> {
    await interruptOrphanedRuns();
    await abandonOrphanedReviews();
    const row = await db().run.findUnique({
      where: { id },
      include: {
        ...RUN_SUMMARY.include,
        steps: { omit: { observation: true, hiddenText: true }, orderBy: { n: "asc" } },
        events: { orderBy: { id: "asc" } },
        sightings: { orderBy: { id: "asc" } },
      },
    });
    const run = found(row, "run");
    return {
      ...toRunSummary(run),
      settings: run.settings as RunSettings,
      summary: run.summary,
      steps: run.steps.map(toStepSummary),
      events: run.events.map(toEvent),
      sightings: run.sightings.map(toSightingView),
    };
  },
});
