// Whoever picks a target's credentials, or where a target that holds some points, can read them.
import { isDeepStrictEqual } from "node:util";
import { type Actor, can } from "@/lib/domain/permissions";
import { holdsCredentials, type Target, targetSchema } from "@/lib/domain/target";
import { fieldError } from "../refusals";

const credentialsSchema = targetSchema.pick({ secrets: true, secretHosts: true, signIn: true, sendScreenshots: true });
const CREDENTIAL_FIELDS = credentialsSchema.keyof().options;
export const NO_CREDENTIALS = credentialsSchema.parse({});

/** The slug names the target's folders on the worker, where its saved states are. */
const POINTING_FIELDS = ["slug", "baseUrl", "allow"] as const;

/** The first field that only an admin may change, of those that differ. Without `before` the target is new. */
export function changedBinding(after: Target, before: Partial<Target> = NO_CREDENTIALS): string | undefined {
  const fields = [...CREDENTIAL_FIELDS, ...(holdsCredentials(after) ? POINTING_FIELDS : [])];
  // Compared as it would be stored, since a form sends an empty field as undefined.
  const stored: Target = JSON.parse(JSON.stringify(after));
  return fields.find((field) => !isDeepStrictEqual(stored[field], before[field]));
}

export function guardSecretBinding(actor: Actor, after: Target, before?: Target): void {
  const field = changedBinding(after, before);
  if (!field || can(actor, "target.bind_secrets")) return;
  const message = "Only an admin can change a target's secrets and sign-in, or where a target that has them points.";
  throw fieldError("forbidden", field, message);
}
