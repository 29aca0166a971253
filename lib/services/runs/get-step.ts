import { db } from "@/lib/db/client";
import type { StepView } from "@/lib/domain/views/run";
import { defineOperation } from "../operation";
import { found } from "../refusals";
import { toStepView } from "./run-row";
import { stepAddressSchema } from "./step-address";

export const getStep = defineOperation({
  permission: "read",
  input: stepAddressSchema,
  async run({ id, n }): Promise<StepView> {
    return toStepView(found(await db().step.findUnique({ where: { runId_n: { runId: id, n } } }), "step"));
  },
});
