import type { Operation } from "@/lib/services/operation";
import { currentActor } from "./current-actor";
import { type Failure, toFailure } from "./failure";

export type ActionResult<Data> = { ok: true; data: Data } | { ok: false; error: Failure };

/** A server action that runs the operation as the signed-in person. It answers with a failure and never throws one. */
export function toAction<Input, Output>(
  operation: Operation<Input, Output>,
): (input: Input) => Promise<ActionResult<Output>> {
  return async (input) => {
    try {
      return { ok: true, data: await operation(await currentActor(), input) };
    } catch (error) {
      return { ok: false, error: toFailure(error) };
    }
  };
}
