import { z } from "zod";
import { queue } from "@/lib/db/client";
import { RUN_QUEUE } from "@/lib/db/queues";
import { WalkonError } from "@/lib/domain/errors";
import { log } from "@/lib/log";
import { defineOperation } from "../operation";
import { found } from "../refusals";
import { liveWorkers } from "../workers/heartbeat";

/** Runs are accepted once the database and the queue answer. Without a worker they wait. */
export const getHealth = defineOperation({
  permission: "anyone",
  input: z.object({}),
  async run(): Promise<{ status: "ok"; workers: number }> {
    try {
      found(await (await queue()).getQueue(RUN_QUEUE), "queue");
      return { status: "ok", workers: (await liveWorkers()).length };
    } catch (error) {
      log.warn({ err: error }, "The health check failed");
      throw new WalkonError("unavailable", "The database or the queue is not ready.");
    }
  },
});
