import { z } from "zod";
import { settingsSchema } from "@/lib/domain/settings";
import { startWorker } from "@/lib/worker/start-worker";
import { machineOf } from "../machine";
import { runAsChild } from "./run-as-child";

const ordersSchema = z.object({ settings: settingsSchema, browserPath: z.string(), workingFolder: z.string() });

await runAsChild((orders) => {
  const { settings, browserPath, workingFolder } = ordersSchema.parse(orders);
  return startWorker({ settings, browserPath, machine: machineOf(settings, workingFolder) });
});
