import { z } from "zod";
import type { SetNames } from "@/lib/domain/views/target";
import { defineOperation } from "../operation";
import { liveSecretNames } from "./heartbeat";

/** What an admin can bind. Everyone else learns only of the names that a target already has. */
export const listSecretNames = defineOperation({
  permission: "target.bind_secrets",
  input: z.object({}),
  run: async (): Promise<{ names: SetNames }> => ({ names: await liveSecretNames() }),
});
