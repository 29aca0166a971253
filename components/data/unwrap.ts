import { WalkonError } from "@/lib/domain/errors";
import type { ActionResult } from "@/lib/transport/action";
import type { Failure } from "@/lib/transport/failure";

export const UNREACHABLE = "Walkon did not answer. Check that it is running, then try again.";

export function toError({ code, message, fields }: Failure): WalkonError {
  return new WalkonError(code, message, fields);
}

/** The data of a server action, or its failure as a thrown `WalkonError`. */
export async function unwrap<Data>(call: Promise<ActionResult<Data>>): Promise<Data> {
  const result = await call.catch(() => {
    throw new WalkonError("unavailable", UNREACHABLE);
  });
  if (result.ok) return result.data;
  throw toError(result.error);
}
