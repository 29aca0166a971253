import { setTimeout as sleep } from "node:timers/promises";
import { addSeconds } from "date-fns/addSeconds";
import { isFuture } from "date-fns/isFuture";
import type { PgBoss } from "pg-boss";
import { queue } from "@/lib/db/client";
import { CHECK_QUEUE, CHECK_SECONDS } from "@/lib/db/queues";
import { WalkonError } from "@/lib/domain/errors";
import { slugSchema, textField } from "@/lib/domain/fields";
import { type ConnectionReport, connectionReportSchema } from "@/lib/domain/record";
import { type Target, targetSchema } from "@/lib/domain/target";
import { defineOperation } from "../operation";
import { liveWorkers } from "../workers/heartbeat";

const POLL_MS = 100;

/** Has a worker load a target that need not be saved, nor even named yet. */
export const checkConnection = defineOperation({
  permission: "target.write",
  input: targetSchema.extend({ slug: textField(1000).optional() }),
  async run(input): Promise<ConnectionReport> {
    if ((await liveWorkers()).length === 0) {
      throw new WalkonError("unavailable", "No worker is running, so nothing can open the address. Start one first.");
    }
    // Nobody has approved an unsaved target, so it gets no secrets.
    const target: Target = { ...input, slug: slugSchema.catch("unsaved").parse(input.slug), secrets: [] };
    const boss = await queue();
    const id = crypto.randomUUID();
    await boss.send(CHECK_QUEUE, target, { id });
    try {
      return await reportOf(boss, id);
    } finally {
      await boss.deleteJob(CHECK_QUEUE, id);
    }
  },
});

async function reportOf(boss: PgBoss, id: string): Promise<ConnectionReport> {
  const deadline = addSeconds(new Date(), CHECK_SECONDS);
  while (isFuture(deadline)) {
    await sleep(POLL_MS);
    const [job] = await boss.findJobs(CHECK_QUEUE, { id });
    if (job?.state === "completed") return connectionReportSchema.parse(job.output);
    if (job?.state === "failed") {
      throw new WalkonError("unavailable", "The worker could not finish the check. Its log has the cause.");
    }
  }
  throw new WalkonError("unavailable", `No worker finished the check within ${CHECK_SECONDS} seconds.`);
}
