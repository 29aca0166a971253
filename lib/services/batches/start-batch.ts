import { db } from "@/lib/db/client";
import { batchSchema } from "@/lib/domain/batch";
import { requiredText } from "@/lib/domain/fields";
import type { DriverName } from "@/lib/domain/record";
import type { StartedBatch } from "@/lib/domain/views/batch";
import { toCastView } from "../casts/cast-row";
import { named, refuseArchived } from "../editable";
import { sha256 } from "../hash";
import { defineOperation } from "../operation";
import { fieldError } from "../refusals";
import { toTarget } from "../targets/target-row";
import { liveWorkers } from "../workers/heartbeat";
import { modelIdOf, NO_PROVIDER_MESSAGE } from "../workers/provider";
import { enqueueBatch, startedEarlier } from "./enqueue-batch";
import { movedTo } from "./move-target";
import { planRuns, refuseMissingAccounts } from "./plan-runs";

export const startBatch = defineOperation({
  permission: "run.control",
  input: batchSchema.extend({ idempotencyKey: requiredText(255).optional() }),
  async run({ idempotencyKey, ...request }, actor): Promise<StartedBatch> {
    // A retry gets the first answer, even if the target has been archived since.
    const idempotency = { idempotencyKey, requestHash: idempotencyKey && sha256(JSON.stringify(request)) };
    const earlier = await startedEarlier(idempotency);
    if (earlier) return earlier;

    const { baseUrl, commit, limits } = request;
    const targetRow = named(await db().target.findUnique({ where: { slug: request.target } }), "target");
    const castRow = named(await db().cast.findUnique({ where: { slug: request.cast } }), "cast");
    refuseArchived(targetRow, "target");
    refuseArchived(castRow, "cast");
    const driver = await settleDriver(request.driver);
    const target = baseUrl ? movedTo(baseUrl, toTarget(targetRow)) : toTarget(targetRow);
    // Only another origin is a preview. What is seen on the target itself counts as usual.
    const isPreview = new URL(target.baseUrl).origin !== new URL(toTarget(targetRow).baseUrl).origin;
    const { personas } = toCastView(castRow);
    refuseMissingAccounts(target, personas);
    return enqueueBatch(
      {
        targetId: targetRow.id,
        castId: castRow.id,
        baseUrl: isPreview ? baseUrl : undefined,
        commit,
        startedBy: actor.name,
        ...idempotency,
      },
      {
        settings: planRuns(target, personas, limits),
        driver,
        isDemo: targetRow.isDemo && !baseUrl,
      },
    );
  },
});

/** The batch's driver, where it is already known. With no worker alive the next one to start may have a provider. */
async function settleDriver(asked: DriverName | undefined): Promise<DriverName | undefined> {
  if (asked === "replay") throw fieldError("invalid_input", "driver", "The replay driver is not available.");
  const workers = await liveWorkers();
  if (workers.length === 0 || modelIdOf(workers)) return asked;
  if (asked === "model") throw fieldError("invalid_input", "driver", NO_PROVIDER_MESSAGE);
  return "explorer";
}
