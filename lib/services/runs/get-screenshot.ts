import { db } from "@/lib/db/client";
import { defineOperation } from "../operation";
import { found } from "../refusals";
import { stepAddressSchema } from "./step-address";

export const getScreenshot = defineOperation({
  permission: "read",
  input: stepAddressSchema,
  async run({ id, n }): Promise<Uint8Array<ArrayBuffer>> {
    const step = await db().step.findUnique({ where: { runId_n: { runId: id, n } }, select: { screenshot: true } });
    return found(step?.screenshot, "screenshot").jpeg;
  },
});
