import { isDeepStrictEqual } from "node:util";
import { type Actor, can } from "@/lib/domain/permissions";
import type { Target } from "@/lib/domain/target";
import { fieldError } from "../refusals";

/** Whoever picks a target's secrets, or where a target with secrets points, can read them. */
export function guardSecretBinding(actor: Actor, after: Target, before?: Target): void {
  if (can(actor, "target.bind_secrets")) return;
  if (!isDeepStrictEqual(new Set(after.secrets), new Set(before?.secrets))) {
    throw fieldError("forbidden", "secrets", "Only an admin can change a target's secrets.");
  }
  if (after.secrets.length === 0) return;
  for (const field of ["baseUrl", "allow"] as const) {
    if (!isDeepStrictEqual(after[field], before?.[field])) {
      throw fieldError("forbidden", field, "Only an admin can change where a target with secrets points.");
    }
  }
}
