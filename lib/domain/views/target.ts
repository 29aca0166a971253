import { z } from "zod";
import { connectionReportSchema } from "../record";
import { targetSchema } from "../target";
import { editableShape } from "./common";

/** Whether a live worker has a secret's value; `unknown` while no worker is running. */
export const secretStateSchema = z.enum(["set", "not_set", "unknown"]);
export type SecretState = z.infer<typeof secretStateSchema>;

/** The names of the secrets that live workers have a value for. Null while no worker is running. */
export type SetNames = string[] | null;

export function secretStateOf(name: string, setNames: SetNames): SecretState {
  if (!setNames) return "unknown";
  return setNames.includes(name) ? "set" : "not_set";
}

export const targetViewSchema = targetSchema.extend({
  ...editableShape,
  /** One for each variable that the target's secrets and sign-in name. */
  secretStates: z.array(z.object({ name: z.string(), state: secretStateSchema })),
});
export type TargetView = z.infer<typeof targetViewSchema>;

export const checkedConnectionSchema = connectionReportSchema.extend({
  /** Present when the check ran without the target's secrets and sign-in. */
  warning: z.string().optional(),
});
export type CheckedConnection = z.infer<typeof checkedConnectionSchema>;
