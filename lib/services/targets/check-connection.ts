import { setTimeout as sleep } from "node:timers/promises";
import { addSeconds } from "date-fns/addSeconds";
import { isFuture } from "date-fns/isFuture";
import type { PgBoss } from "pg-boss";
import { db, queue } from "@/lib/db/client";
import { CHECK_QUEUE, CHECK_SECONDS } from "@/lib/db/queues";
import { WalkonError } from "@/lib/domain/errors";
import { slugSchema, textField } from "@/lib/domain/fields";
import { can } from "@/lib/domain/permissions";
import { type ConnectionReport, connectionReportSchema } from "@/lib/domain/record";
import { holdsCredentials, type Target, targetSchema } from "@/lib/domain/target";
import type { CheckedConnection } from "@/lib/domain/views/target";
import { defineOperation } from "../operation";
import { liveWorkers } from "../workers/heartbeat";
import { changedBinding, NO_CREDENTIALS } from "./secret-binding";
import { toTarget } from "./target-row";

const POLL_MS = 100;
/** What the engine allows for one sign-in. It tries the accounts one after another. */
const SECONDS_PER_ACCOUNT = 30;
const WITHOUT_CREDENTIALS =
  "Checked without secrets and sign-in. Only an admin can check them on a target that is unsaved, archived or changed.";

/** Has a worker load a target that need not be saved, nor even named yet, and sign in with each account. */
export const checkConnection = defineOperation({
  permission: "target.write",
  input: targetSchema.extend({ slug: textField(1000).optional() }),
  async run(input, actor): Promise<CheckedConnection> {
    if ((await liveWorkers()).length === 0) {
      throw new WalkonError("unavailable", "No worker is running, so nothing can open the address. Start one first.");
    }
    const target: Target = { ...input, slug: slugSchema.catch("unsaved").parse(input.slug) };
    if (!holdsCredentials(target) || can(actor, "target.bind_secrets") || (await isBoundAsSaved(target))) {
      return checkOnWorker(target);
    }
    return { ...(await checkOnWorker({ ...target, ...NO_CREDENTIALS })), warning: WITHOUT_CREDENTIALS };
  },
});

async function isBoundAsSaved(target: Target): Promise<boolean> {
  const row = await db().target.findUnique({ where: { slug: target.slug, archivedAt: null } });
  return row !== null && !changedBinding(target, toTarget(row));
}

async function checkOnWorker(target: Target): Promise<ConnectionReport> {
  const seconds = CHECK_SECONDS + SECONDS_PER_ACCOUNT * target.signIn.accounts.length;
  const boss = await queue();
  const id = crypto.randomUUID();
  await boss.send(CHECK_QUEUE, target, { id, expireInSeconds: seconds });
  try {
    return await reportOf(boss, id, seconds);
  } finally {
    await boss.deleteJob(CHECK_QUEUE, id);
  }
}

async function reportOf(boss: PgBoss, id: string, seconds: number): Promise<ConnectionReport> {
  const deadline = addSeconds(new Date(), seconds);
  while (isFuture(deadline)) {
    await sleep(POLL_MS);
    const [job] = await boss.findJobs(CHECK_QUEUE, { id });
    if (job?.state === "completed") return connectionReportSchema.parse(job.output);
    if (job?.state === "failed") {
      throw new WalkonError("unavailable", "The worker could not finish the check. Its log has the cause.");
    }
  }
  throw new WalkonError("unavailable", `No worker finished the check within ${seconds} seconds.`);
}
