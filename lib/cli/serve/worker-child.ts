import { z } from "zod";
import { settingsSchema } from "@/lib/domain/settings";
import { startWorker } from "@/lib/worker/start-worker";
import { runAsChild } from "./run-as-child";

const ordersSchema = z.object({ settings: settingsSchema, browserPath: z.string() });

await runAsChild((orders) => startWorker(ordersSchema.parse(orders)));
